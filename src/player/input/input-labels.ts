import { signal } from '@preact/signals';
import { isGameCommand, type Command, type GameKey } from '../../formats/settings/bindings';
import { isAction, STANDARD_KEYS } from '../../geometry/tables/actions';
import type { PlayerTexts } from '../../locales/en/player';
import type { Devices } from './devices';

const SYMBOLS: Readonly<Partial<Record<string, string>>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

/** What keys and buttons are called, in the player's language and keyboard layout. */
export class InputLabels {
  private readonly devices: Devices;
  private readonly texts: PlayerTexts;
  /** The character on each key, as far as it is known. */
  private readonly layout = signal<Readonly<Partial<Record<string, string>>>>({});

  /** Only Chromium tells the layout, and only a Latin one. Key presses tell the rest, until `ending` is aborted. */
  constructor(devices: Devices, texts: PlayerTexts, ending?: AbortSignal) {
    this.devices = devices;
    this.texts = texts;
    const { layout } = this;
    (navigator as KeyboardApi).keyboard?.getLayoutMap?.().then(
      (map) => (layout.value = { ...Object.fromEntries(map), ...layout.value }),
      () => undefined,
    );
    const learn = ({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isPlain = !(shiftKey || altKey || ctrlKey || metaKey) && !code.startsWith('Numpad');
      if (isPlain && /^\S$/u.test(key) && layout.value[code] !== key) layout.value = { ...layout.value, [code]: key };
    };
    devices.keyTarget.addEventListener('keydown', learn, { capture: true, signal: ending });
  }

  readonly key = (code: string): string => {
    const character = this.layout.value[code];
    // Some letters, such as ß, have no single capital.
    if (character) return character.toUpperCase().length === character.length ? character.toUpperCase() : character;
    const { keyNames } = this.texts;
    const modifier = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code);
    if (modifier)
      return keyNames[modifier[2] === 'Left' ? 'left' : 'right'](modifier[1].replace('Control', keyNames.Control));
    if (code.startsWith('Numpad')) return keyNames.numpad(code.slice('Numpad'.length));
    return code === 'Escape' || code === 'Space' ? keyNames[code] : (SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, ''));
  };

  readonly button = (input: string): string => {
    const index = parseInt(input.slice(1), 10);
    return input.startsWith('b') ? this.texts.padButton(index) : this.texts.padAxis(index, input.endsWith('+'));
  };

  /** The first key or button of a command, on the device in use. A finger has none. */
  of(command: Command, keys?: readonly GameKey[]): string | undefined {
    const device = this.devices.inUse.value;
    if (device === 'touch') return undefined;
    const [kind, labelOf] = device === 'keyboard' ? (['keys', this.key] as const) : (['buttons', this.button] as const);
    return this.devices.bindingsOf(kind, keys)[command].map(labelOf).at(0);
  }

  /** What a command is called. */
  nameOf(command: Command, keys: readonly GameKey[] = []): string {
    const { texts } = this;
    if (!isGameCommand(command)) return texts.commands[command];
    const key = keys.find(({ commands }) => commands.includes(command));
    return texts.say(key?.label ?? (isAction(command) ? STANDARD_KEYS[command].label : command));
  }
}

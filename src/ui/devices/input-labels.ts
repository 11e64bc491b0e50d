import { signal } from '@preact/signals';
import type { Command } from '../../formats/bindings';
import { settings } from '../state/saves';
import { texts } from '../texts/texts';
import { deviceInUse } from './device-in-use';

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

/** The character on each key in the player's layout, as far as it is known. */
const layout = signal<Readonly<Partial<Record<string, string>>>>({});

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

/** Only Chromium tells the layout, and only a Latin one. Key presses tell the rest. */
export function learnKeyLabels(): void {
  (navigator as KeyboardApi).keyboard?.getLayoutMap?.().then(
    (map) => (layout.value = { ...Object.fromEntries(map), ...layout.value }),
    () => undefined,
  );
  const learn = ({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    const isPlain = !(shiftKey || altKey || ctrlKey || metaKey) && !code.startsWith('Numpad');
    if (isPlain && /^\S$/u.test(key) && layout.value[code] !== key) layout.value = { ...layout.value, [code]: key };
  };
  window.addEventListener('keydown', learn, { capture: true });
}

export function keyLabel(code: string): string {
  const character = layout.value[code];
  // Some letters, such as ß, have no single capital.
  if (character) return character.toUpperCase().length === character.length ? character.toUpperCase() : character;
  const { keyNames } = texts;
  const modifier = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code);
  if (modifier)
    return keyNames[modifier[2] === 'Left' ? 'left' : 'right'](modifier[1].replace('Control', keyNames.Control));
  if (code.startsWith('Numpad')) return keyNames.numpad(code.slice('Numpad'.length));
  return code === 'Escape' || code === 'Space' ? keyNames[code] : (SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

export function padLabel(input: string): string {
  const index = parseInt(input.slice(1), 10);
  return input.startsWith('b') ? texts.padButton(index) : texts.padAxis(index, input.endsWith('+'));
}

/** The first key or button of a command, on the device in use. A finger has none. */
export function boundLabel(command: Command): string | undefined {
  const { keys, buttons } = settings.value;
  return { keyboard: keys[command].map(keyLabel), gamepad: buttons[command].map(padLabel), touch: [] }[
    deviceInUse.value
  ].at(0);
}

import { signal, type ReadonlySignal } from '@preact/signals';
import {
  ALWAYS_PAUSES,
  bindingsFor,
  commandOf,
  type Bindings,
  type Command,
  type GameKey,
} from '../../formats/settings/bindings';
import type { Settings } from '../../formats/settings/settings';
import { Gamepads } from './gamepads';
import { isTyping } from './keyboard';

export type Device = 'keyboard' | 'touch' | 'gamepad';
export type InputSettings = Pick<Settings, 'keys' | 'buttons' | 'deadZone' | 'touch' | 'sofa'>;

/** One person's keyboard, gamepads and fingers, and what their keys and buttons are bound to. */
export class Devices {
  /** Where keys are heard: the window, or one element. */
  readonly keyTarget: GlobalEventHandlers;
  readonly settings: ReadonlySignal<InputSettings>;
  /** While it says so, the keys and buttons belong to something other than a game. */
  readonly areBusy: () => boolean;
  /** What was used last. Hints and on-screen buttons follow it. */
  readonly inUse = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  /** The keys that are physically down, and since when. */
  readonly keysDown = new Map<string, number>();
  readonly gamepads: Gamepads;
  /** Whether a key's code, or a button's source, belongs to someone else at the same screen. */
  readonly isAnothers: (source: string) => boolean = () => false;

  /** It listens until `ending` is aborted. */
  constructor(
    keyTarget: GlobalEventHandlers,
    settings: ReadonlySignal<InputSettings>,
    areBusy: () => boolean,
    ending?: AbortSignal,
  ) {
    this.keyTarget = keyTarget;
    this.settings = settings;
    this.areBusy = areBusy;
    this.gamepads = new Gamepads(settings, () => (this.inUse.value = 'gamepad'), ending);

    const options = { capture: true, signal: ending };
    const forgetKeys = (): void => this.keysDown.clear();
    const onPointer = ({ type, pointerType, target }: PointerEvent): void => {
      if (!['touch', 'pen'].includes(pointerType)) return;
      const toTouch = (): void => void (this.inUse.value = 'touch');
      // Controls grow for a finger and are drawn anew, so one that is being tapped must first have done its work.
      if (type === 'click') setTimeout(toTouch);
      else if (!(target instanceof Element && target.closest('button, label, input, select, textarea'))) toTouch();
    };
    keyTarget.addEventListener('keydown', (event) => this.noteKey(event), options);
    keyTarget.addEventListener(
      'keyup',
      ({ code }) => (code.startsWith('Meta') ? forgetKeys() : this.keysDown.delete(code)),
      options,
    );
    for (const type of ['pointerdown', 'click'] as const) keyTarget.addEventListener(type, onPointer, options);
    keyTarget.addEventListener('blur', forgetKeys, { signal: ending });
    document.addEventListener('visibilitychange', forgetKeys, options);
  }

  /** The same keyboard and gamepads, for one of the people who share them. */
  sharedAs(own: Pick<Devices, 'settings' | 'isAnothers'>): Devices {
    return Object.assign(Object.create(this) as Devices, own);
  }

  get showsButtons(): boolean {
    return this.inUse.value === 'touch' && this.settings.value.touch === 'buttons';
  }

  /** What is bound to what in a game that has these keys. */
  bindingsOf(device: 'keys' | 'buttons', keys: readonly GameKey[] = []): Bindings {
    return bindingsFor(device, this.settings.value[device], keys);
  }

  commandOfKey(code: string, keys?: readonly GameKey[]): Command | undefined {
    return code === ALWAYS_PAUSES.keys ? 'pause' : commandOf(this.bindingsOf('keys', keys), code);
  }

  commandOfButton(name: string, keys?: readonly GameKey[]): Command | undefined {
    return name === ALWAYS_PAUSES.buttons ? 'pause' : commandOf(this.bindingsOf('buttons', keys), name);
  }

  /** Like {@link isShortcut}, but a player who has bound Ctrl or Alt holds it down to play. */
  isShortcutInPlay(event: KeyboardEvent, keys?: readonly GameKey[]): boolean {
    const isInPlay = (modifier: string): boolean =>
      [...this.keysDown.keys()].some((code) => code.startsWith(modifier) && this.commandOfKey(code, keys));
    return event.metaKey || (event.ctrlKey && !isInPlay('Control')) || (event.altKey && !isInPlay('Alt'));
  }

  private noteKey(event: KeyboardEvent): void {
    // A phone's own keyboard sends keys too.
    if (!isTyping(event)) this.inUse.value = 'keyboard';
    // macOS sends no key-up for a key that comes up while Command is down, so then no key is known to be down.
    if (event.metaKey || event.code.startsWith('Meta')) this.keysDown.clear();
    else if (!event.repeat) this.keysDown.set(event.code, event.timeStamp);
  }
}

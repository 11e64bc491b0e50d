import * as v from 'valibot';
import { ACTIONS } from '../rules/actions';

export const PRACTICE_COMMANDS = ['undo', 'redo', 'hint'] as const;
export type PracticeCommand = (typeof PRACTICE_COMMANDS)[number];

/** Every stored set of bindings has these. The others may be missing from an older one. */
const FIRST_COMMANDS = [...ACTIONS, 'pause', 'restart'] as const;

export const COMMANDS = [...FIRST_COMMANDS, ...PRACTICE_COMMANDS, 'mute'] as const;
export type Command = (typeof COMMANDS)[number];

export const MAX_INPUTS_PER_COMMAND = 4;

/** The inputs of one device that give each command. No input gives two. */
type Bindings = Readonly<Record<Command, readonly string[]>>;

/** These can't be rebound, so that neither device is ever left without a way out of a game. */
export const ALWAYS_PAUSES = { keys: 'Escape', buttons: 'b9' };

/** By physical position, as `KeyboardEvent.code` names it.  */
export const DEFAULT_KEYS: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  'rotate-cw': ['ArrowUp', 'KeyX'],
  'rotate-ccw': ['KeyZ'],
  'rotate-180': ['KeyA'],
  'soft-drop': ['ArrowDown'],
  'hard-drop': ['Space'],
  hold: ['KeyC', 'ShiftLeft'],
  pause: ['KeyP'],
  restart: ['KeyR'],
  undo: ['KeyU', 'Backspace'],
  redo: ['KeyY'],
  hint: ['KeyH'],
  mute: ['KeyM'],
};

/** `b3` is button 3 of the standard gamepad mapping, and `a0-` the negative half of axis 0. */
export const DEFAULT_BUTTONS: Bindings = {
  left: ['b14', 'a0-'],
  right: ['b15', 'a0+'],
  'rotate-cw': ['b1'],
  'rotate-ccw': ['b0'],
  'rotate-180': ['b3'],
  'soft-drop': ['b13', 'a1+'],
  'hard-drop': ['b12'],
  hold: ['b4', 'b5'],
  pause: [],
  restart: ['b8'],
  undo: ['b6'],
  redo: ['b7'],
  hint: ['b2'],
  mute: ['b11'],
};

/** Keys that the browser or the system needs. */
const RESERVED_KEY = /^(Escape|Meta.*|OS.*|F5|F11|F12|Unidentified)$/;

export const isBindableKey = (code: string): boolean => /^[A-Za-z0-9]{1,32}$/.test(code) && !RESERVED_KEY.test(code);
export const isPadInput = (name: string): boolean =>
  /^(b\d{1,3}|a\d{1,2}[+-])$/.test(name) && name !== ALWAYS_PAUSES.buttons;

/** A command that the stored bindings lack gets those of its default inputs that the player has not used. */
export function bindingsSchema(
  isInput: (name: string) => boolean,
  defaults: Bindings,
): v.GenericSchema<unknown, Bindings> {
  const inputs = v.pipe(v.array(v.pipe(v.string(), v.check(isInput))), v.maxLength(MAX_INPUTS_PER_COMMAND));
  return v.pipe(
    v.object({ ...v.entriesFromList(COMMANDS, v.optional(inputs)), ...v.entriesFromList(FIRST_COMMANDS, inputs) }),
    v.transform((stored) => {
      const used = Object.values(stored).flat();
      const inputsOf = (command: Command): readonly string[] =>
        stored[command] ?? defaults[command].filter((input) => !used.includes(input));
      return Object.fromEntries(COMMANDS.map((command) => [command, inputsOf(command)])) as Bindings;
    }),
    v.check((bindings) => Object.values(bindings).flat().length === new Set(Object.values(bindings).flat()).size),
  );
}

export function commandOf(bindings: Bindings, input: string): Command | undefined {
  return COMMANDS.find((command) => bindings[command].includes(input));
}

export function unbind(bindings: Bindings, input: string): Bindings {
  const command = commandOf(bindings, input);
  return command ? { ...bindings, [command]: bindings[command].filter((other) => other !== input) } : bindings;
}

/** Gives an input to a command, taking it from any other. */
export function bind(bindings: Bindings, command: Command, input: string): Bindings {
  const freed = unbind(bindings, input);
  return { ...freed, [command]: [...freed[command], input].slice(-MAX_INPUTS_PER_COMMAND) };
}

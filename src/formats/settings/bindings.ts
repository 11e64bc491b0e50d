import * as v from 'valibot';
import type { KeyDeclaration } from '../../engine/presentation/keys';
import { ACTIONS, isAction, STANDARD_KEYS, type Action } from '../../geometry/tables/actions';

export const PRACTICE_COMMANDS = ['undo', 'redo', 'hint'] as const;
export type PracticeCommand = (typeof PRACTICE_COMMANDS)[number];

/** Every stored set of bindings has these. The others may be missing from an older one. */
const FIRST_COMMANDS = [...ACTIONS, 'pause', 'restart'] as const;

export const COMMANDS = [...FIRST_COMMANDS, ...PRACTICE_COMMANDS, 'mute'] as const;

/** That of an action which a system has brought. The prefix keeps it apart from the usual commands. */
type OwnCommand = `own:${string}`;
export type Command = (typeof COMMANDS)[number] | OwnCommand;

export const commandOfAction = (action: string): Command => (isAction(action) ? action : `own:${action}`);
export const isOwnCommand = (command: string): command is OwnCommand => command.startsWith('own:');
/** Whether a command goes to the game, and not to the page around it. */
export const isGameCommand = (command: Command): command is Action | OwnCommand =>
  isAction(command) || isOwnCommand(command);

/** An action of a game, and the commands that give it. */
export interface GameKey extends KeyDeclaration {
  readonly action: string;
  readonly commands: readonly Command[];
}

export const MAX_INPUTS_PER_COMMAND = 4;

/** The inputs of one device that give each command. No input gives two. */
export type Bindings = Readonly<Record<Command, readonly string[]>>;

/** These can't be rebound, so that neither device is ever left without a way out of a game. */
export const ALWAYS_PAUSES = { keys: 'Escape', buttons: 'b9' };

const standard = (device: 'key' | 'button'): Record<Action, string[]> =>
  Object.fromEntries(ACTIONS.map((action) => [action, STANDARD_KEYS[action][device]])) as Record<Action, string[]>;

/** By physical position, as `KeyboardEvent.code` names it.  */
export const DEFAULT_KEYS: Bindings = {
  ...standard('key'),
  pause: ['KeyP'],
  restart: ['KeyR'],
  undo: ['KeyU', 'Backspace'],
  redo: ['KeyY'],
  hint: ['KeyH'],
  mute: ['KeyM'],
};

/** `b3` is button 3 of the standard gamepad mapping, and `a0-` the negative half of axis 0. */
export const DEFAULT_BUTTONS: Bindings = {
  ...standard('button'),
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
  const usual = { ...v.entriesFromList(COMMANDS, v.optional(inputs)), ...v.entriesFromList(FIRST_COMMANDS, inputs) };
  return v.pipe(
    v.objectWithRest(usual, inputs),
    v.transform((given) => {
      const stored = given as Partial<Bindings>;
      const used = Object.values(stored).flat();
      const inputsOf = (command: Command): readonly string[] =>
        stored[command] ?? defaults[command].filter((input) => !used.includes(input));
      const commands = [...COMMANDS, ...Object.keys(stored).filter(isOwnCommand)];
      return Object.fromEntries(commands.map((command) => [command, inputsOf(command)])) as Bindings;
    }),
    v.check((bindings) => Object.values(bindings).flat().length === new Set(Object.values(bindings).flat()).size),
  );
}

/** For an action whose own default is in use, or that has none. */
const SPARES = {
  keys: Array.from('VBFGDSEQWT', (letter) => `Key${letter}`),
  buttons: ['b10', 'a3-', 'a3+', 'a2-', 'a2+', 'b16'],
};

export const declaredInputs = (device: 'keys' | 'buttons', { key = [], button = [] }: GameKey): string[] =>
  [device === 'keys' ? key : button].flat();

/** The bindings of a game that has these keys. One that the player has not bound gets its default, or else a spare. */
export function bindingsFor(device: 'keys' | 'buttons', stored: Bindings, keys: readonly GameKey[]): Bindings {
  const bindings = Object.fromEntries(COMMANDS.map((command) => [command, stored[command]]));
  const isInput = device === 'keys' ? isBindableKey : isPadInput;
  const isFree = (input: string): boolean =>
    isInput(input) && ![stored, bindings].flatMap(Object.values).flat().includes(input);
  const wanted = keys.flatMap((key) => declaredInputs(device, key));
  const spares = SPARES[device].filter((input) => !wanted.includes(input));
  for (const key of keys) {
    for (const command of key.commands.filter(isOwnCommand)) {
      const own = declaredInputs(device, key).filter(isFree).slice(0, MAX_INPUTS_PER_COMMAND);
      bindings[command] =
        command in stored ? stored[command] : own.length > 0 ? own : spares.filter(isFree).slice(0, 1);
    }
  }
  return bindings as Bindings;
}

export function commandOf(bindings: Bindings, input: string): Command | undefined {
  return (Object.keys(bindings) as Command[]).find((command) => bindings[command].includes(input));
}

export function unbind(bindings: Bindings, input: string): Bindings {
  const command = commandOf(bindings, input);
  return command ? { ...bindings, [command]: bindings[command].filter((other) => other !== input) } : bindings;
}

/** Gives an input to a command, taking it from any other. */
export function bind(bindings: Bindings, command: Command, input: string): Bindings {
  const freed = unbind(bindings, input);
  return { ...freed, [command]: [...(command in freed ? freed[command] : []), input].slice(-MAX_INPUTS_PER_COMMAND) };
}

import { checkKeys, refusal, resolveParams } from '../../engine/params';
import { checkColor } from '../../engine/presentation/looks';
import {
  bind,
  commandOfAction,
  COMMANDS,
  isBindableKey,
  isOwnCommand,
  isPadInput,
  MAX_INPUTS_PER_COMMAND,
  type Command,
} from '../../formats/bindings';
import { DEFAULT_SETTINGS, NUMBER_SETTINGS, type Settings } from '../../formats/settings';
import { startOf, type GameOptions } from '../../game/create-game';
import { keysOf } from '../../game/list-traits';
import { OPTION_NAMES, type GameStart } from '../../game/options';
import { TETROMINOES } from '../../rules/shapes';

type Inputs = Readonly<Partial<Record<string, readonly string[]>>>;

/** Those of `createGame`, and these. */
export interface MountOptions extends GameOptions {
  /** Other keys for some commands, as `KeyboardEvent.code` names them: `{ left: ['KeyA'] }`. */
  readonly keys?: Inputs;
  /** Likewise for a gamepad: `b3` is button 3, and `a0-` the negative half of axis 0. */
  readonly buttons?: Inputs;
  readonly touch?: 'gestures' | 'buttons';
  readonly palette?: 'standard' | 'red-green' | 'blue-yellow';
  /** In place of the palette's, by the piece's letter: `{ I: '#4cd9f0' }`. */
  readonly pieceColors?: Readonly<Record<string, string>>;
  /** The default is `'full'`, or `'off'` for someone who has asked their system for less motion. */
  readonly effects?: 'off' | 'some' | 'full';
  /** From 0 to 100. */
  readonly musicVolume?: number;
  readonly effectsVolume?: number;
  readonly language?: 'en' | 'fi';
}

const PARAMS = {
  touch: { default: 'gestures', choices: ['gestures', 'buttons'] },
  palette: { default: 'standard', choices: ['standard', 'red-green', 'blue-yellow'] },
  effects: { default: 'full', choices: ['off', 'some', 'full'] },
  musicVolume: NUMBER_SETTINGS.musicVolume,
  effectsVolume: NUMBER_SETTINGS.effectsVolume,
  language: { default: 'en', choices: ['en', 'fi'] },
} as const;

/** A code is a word with a capital, as `KeyA` is. A lone character is not one. */
const isKeyCode = (code: string): boolean => isBindableKey(code) && /^[A-Z]./.test(code);

/** The default bindings, with those commands bound anew that are given. */
function rebound(device: 'keys' | 'buttons', ownActions: readonly string[], given: Inputs = {}): Settings['keys'] {
  const [isInput, example] = device === 'keys' ? [isKeyCode, 'KeyA'] : [isPadInput, 'b3'];
  let bindings = DEFAULT_SETTINGS[device];
  for (const [name, inputs] of Object.entries(checkKeys(device, given, [...COMMANDS, ...ownActions]))) {
    const command = ownActions.includes(name) ? commandOfAction(name) : (name as Command);
    const isList = Array.isArray(inputs) && inputs.length <= MAX_INPUTS_PER_COMMAND;
    if (!isList || !inputs.every((input) => typeof input === 'string' && isInput(input)))
      throw refusal(`${device}.${name}`, `a list of up to ${MAX_INPUTS_PER_COMMAND} inputs, as ["${example}"]`, inputs);
    bindings = (inputs as string[]).reduce((all, input) => bind(all, command, input), {
      ...bindings,
      [command]: [],
    });
  }
  return bindings;
}

/**
 * Checks the options, and parts the game's from the player's own.
 * @internal
 */
export function readMountOptions(options: MountOptions): {
  gameOptions: GameOptions;
  start: GameStart;
  settings: Settings;
} {
  checkKeys('mount', options, [...OPTION_NAMES, 'level', 'keys', 'buttons', 'pieceColors', ...Object.keys(PARAMS)]);
  const {
    keys,
    buttons,
    pieceColors = {},
    touch,
    palette,
    effects,
    musicVolume,
    effectsVolume,
    language,
    ...gameOptions
  } = options;
  const usualEffects = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'off' : 'full';
  const own = resolveParams('mount', PARAMS, {
    touch,
    palette,
    effects: effects ?? usualEffects,
    musicVolume,
    effectsVolume,
    language,
  });
  for (const [letter, color] of Object.entries(checkKeys('pieceColors', pieceColors, Array.from(TETROMINOES))))
    checkColor(`pieceColors.${letter}`, color);
  const start = startOf(gameOptions);
  const ownActions = keysOf(start.rules).flatMap(({ action, commands }) => (commands.some(isOwnCommand) ? action : []));
  const bindings = { keys: rebound('keys', ownActions, keys), buttons: rebound('buttons', ownActions, buttons) };
  return { gameOptions, start, settings: { ...DEFAULT_SETTINGS, ...own, ...bindings, pieceColors } };
}

import { checkKeys, quote, refusal, resolveParams } from '../../engine/params';
import { checkColor } from '../../engine/presentation/looks';
import {
  bind,
  bindingsFor,
  commandOfAction,
  COMMANDS,
  declaredInputs,
  isBindableKey,
  isOwnCommand,
  isPadInput,
  MAX_INPUTS_PER_COMMAND,
  PRACTICE_COMMANDS,
  type Command,
  type GameKey,
} from '../../formats/settings/bindings';
import { DEFAULT_SETTINGS, NUMBER_SETTINGS, type Settings } from '../../formats/settings/settings';
import { TETROMINOES } from '../../geometry/shapes';
import { LANGUAGES } from '../../locales/languages';
import { loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import type { GameOptions } from '../../runtime/blocks/create-game';
import { OPTION_NAMES } from '../../runtime/blocks/options';
import { keysOf } from '../../runtime/lists/list-traits';
import type { MatchOptions } from '../../runtime/match/create-match';
import { MATCH_OPTIONS, subjectOf, type Subject } from './showing';

type Inputs = Readonly<Partial<Record<string, readonly string[]>>>;

type Source = string | URL | Blob;

export interface MediaOptions {
  /** A strip of tiles, or `'flat'`, `'pixel'` or `'joined'`. */
  readonly skin?: Source;
  /** A picture for behind the well. */
  readonly backdrop?: Source;
  /** A zip file of sounds, or a list of files that are named for what they answer. */
  readonly sounds?: Source | readonly Source[];
}

/** Those of `createGame`, or of `createMatch` if it has `players`, and these. */
export interface MountOptions
  extends GameOptions, MediaOptions, Pick<MatchOptions, 'players' | 'wins' | 'matchSystems'> {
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
  /** The code of a language that the game has, such as `'fi'`. The default is `'en'`. */
  readonly language?: string;
}

const PARAMS = {
  touch: { default: 'gestures', choices: ['gestures', 'buttons'] },
  palette: { default: 'standard', choices: ['standard', 'red-green', 'blue-yellow'] },
  effects: { default: 'full', choices: ['off', 'some', 'full'] },
  musicVolume: NUMBER_SETTINGS.musicVolume,
  effectsVolume: NUMBER_SETTINGS.effectsVolume,
  language: { default: 'en', choices: LANGUAGES },
} as const;

/** A code is a word with a capital, as `KeyA` is. A lone character is not one. */
const isKeyCode = (code: string): boolean => isBindableKey(code) && /^[A-Z]./.test(code);

/** The default bindings, with those commands bound anew that are given. */
function rebound(device: 'keys' | 'buttons', ownKeys: readonly GameKey[], given: Inputs = {}): Settings['keys'] {
  const [isInput, example] = device === 'keys' ? [isKeyCode, 'KeyA'] : [isPadInput, 'b3'];
  const ownActions = ownKeys.map(({ action }) => action);
  // There is no practice here, so its keys are free for a system's own actions.
  let bindings = PRACTICE_COMMANDS.reduce((all, command) => ({ ...all, [command]: [] }), DEFAULT_SETTINGS[device]);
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
  warnOfSpares(device, bindings, ownKeys);
  return bindings;
}

/** Tells the author of an action that got none of the inputs that it declares, and was not given others. */
function warnOfSpares(device: 'keys' | 'buttons', bindings: Settings['keys'], ownKeys: readonly GameKey[]): void {
  const all = bindingsFor(device, bindings, ownKeys);
  for (const key of ownKeys) {
    const [command, declared] = [commandOfAction(key.action), declaredInputs(device, key)];
    if (command in bindings || declared.length === 0 || declared.includes(all[command][0])) continue;
    console.warn(
      `The action "${key.action}" can't have ${quote(declared[0])}, which is in use, and has ${all[command].map(quote).at(0) ?? 'nothing'} instead. Choose with mount's option "${device}".`,
    );
  }
}

/**
 * Checks the options, and parts the game's from the player's own.
 * @internal
 */
export async function readMountOptions(
  options: MountOptions,
): Promise<{ subject: Subject; settings: Settings; media: MediaOptions }> {
  checkKeys('mount', options, [
    ...OPTION_NAMES,
    ...MATCH_OPTIONS,
    'level',
    'keys',
    'buttons',
    'pieceColors',
    'skin',
    'backdrop',
    'sounds',
    ...Object.keys(PARAMS),
  ]);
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
    skin,
    backdrop,
    sounds,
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
  await loadSandboxFor(options.level);
  const subject = await subjectOf(gameOptions);
  const ownKeys = keysOf(subject.rules).filter(({ commands }) => commands.some(isOwnCommand));
  const bindings = { keys: rebound('keys', ownKeys, keys), buttons: rebound('buttons', ownKeys, buttons) };
  return {
    subject,
    settings: { ...DEFAULT_SETTINGS, ...own, ...bindings, pieceColors },
    media: { skin, backdrop, sounds },
  };
}

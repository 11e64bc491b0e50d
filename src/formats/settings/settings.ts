import * as v from 'valibot';
import { HANDLING_PARAMS, type Handling } from '../../components/handling';

import { accepts, refusal, type NumberParam, type Param } from '../../engine/params';
import { isColor } from '../../engine/presentation/looks';
import { TETROMINOES } from '../../geometry/shapes';
import { FASTEST_LEVEL } from '../../geometry/tables/gravity-table';
import {
  ATTACK_TABLES,
  LEVEL_PARAM,
  MAX_PLAYERS,
  PLAYERS_PARAM,
  TARGETINGS,
  WINS_PARAM,
} from '../../geometry/tables/match-limits';
import { LANGUAGES } from '../../locales/languages';
import type { Tuning } from '../../rulesets/resolved-ruleset';
import { count, paramValues, required, text } from '../reading/shape';
import { upgrade, type Data, type Format } from '../reading/versions';
import { SEATING, type Seating } from '../replay/seating';
import { MAX_NAME_CODE_UNITS } from '../saves/player-name';
import { bindingsSchema, DEFAULT_BUTTONS, DEFAULT_KEYS, isBindableKey, isPadInput } from './bindings';

/** A mode's options, from the three fixed fields that the first release stored. */
export function firstOptions({ mode, drops, preview, startLevel }: Data): Tuning {
  if (mode === 'classic') return { drops, previews: preview ? 1 : 0 } as Tuning;
  return mode === 'marathon' ? ({ startLevel } as Tuning) : {};
}

export const SETTING: Format = { noun: 'setting', migrations: [] };

export const NUMBER_SETTINGS = {
  dasMs: HANDLING_PARAMS.dasMs,
  arrMs: HANDLING_PARAMS.arrMs,
  softDropFactor: HANDLING_PARAMS.softDropFactor,
  dasCutMs: HANDLING_PARAMS.dasCutMs,
  lockGuardMs: HANDLING_PARAMS.lockGuardMs,
  bounceGuardMs: HANDLING_PARAMS.bounceGuardMs,
  deadZone: { default: 40, min: 5, max: 90, unit: '%' },
  musicVolume: { default: 70, min: 0, max: 100, unit: '%' },
  effectsVolume: { default: 60, min: 0, max: 100, unit: '%' },
} satisfies Record<string, NumberParam>;

const MAX_MODE_NAME = 5000;

const inRange = <T = number>(param: Param): v.GenericSchema<T> => v.custom<T>((value) => accepts(param, value));

const seats = (most: number): v.GenericSchema<unknown, Seating[]> =>
  v.pipe(v.array(v.object(SEATING)), v.minLength(2), v.maxLength(most));

const NextMatch = v.object({
  opponent: count(LEVEL_PARAM.max),
  wins: required(WINS_PARAM),
  mode: text(MAX_MODE_NAME),
  attackTable: v.picklist(ATTACK_TABLES),
  targeting: v.optional(v.picklist(TARGETINGS)),
  isParty: v.optional(v.boolean()),
});

const SofaSeat = v.object({
  keys: v.record(v.string(), v.pipe(v.string(), v.check(isBindableKey))),
  dasMs: v.optional(inRange(HANDLING_PARAMS.dasMs)),
  arrMs: v.optional(inRange(HANDLING_PARAMS.arrMs)),
  softDropFactor: v.optional(inRange<Handling['softDropFactor']>(HANDLING_PARAMS.softDropFactor)),
});

/** What a setting may be, and its default. */
interface Setting<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  readonly usual: T;
}

const setting = <T>(schema: v.GenericSchema<unknown, T>, usual: NoInfer<T>): Setting<T> => ({ schema, usual });
const like = <T = number>(param: Param): Setting<T> => setting(inRange<T>(param), param.default as T);
const onOrOff = (usual: boolean): Setting<boolean> => setting(v.boolean(), usual);
/** The first is the default. */
const choice = <const T extends string>(...choices: T[]): Setting<T> => setting(v.picklist(choices), choices[0]);

const SETTINGS = {
  /** One that is no longer in the menu stands for the first. */
  mode: setting(text(MAX_MODE_NAME), 'classic'),
  /** By mode, the options that the player has chosen. */
  options: setting(v.record(text(MAX_MODE_NAME), paramValues), {}),
  // These three were the only options before modes declared their own. They hold until `options` has that mode.
  startLevel: like({ default: 1, min: 1, max: FASTEST_LEVEL }),
  drops: choice('both', 'hard', 'soft'),
  preview: onOrOff(true),
  colorBy: choice('record', 'piece'),
  lastName: setting(text(MAX_NAME_CODE_UNITS), ''),

  dasMs: like(HANDLING_PARAMS.dasMs),
  arrMs: like(HANDLING_PARAMS.arrMs),
  softDropFactor: like<Handling['softDropFactor']>(HANDLING_PARAMS.softDropFactor),
  dasCutMs: like(HANDLING_PARAMS.dasCutMs),
  lockGuardMs: like(HANDLING_PARAMS.lockGuardMs),
  bounceGuardMs: like(HANDLING_PARAMS.bounceGuardMs),
  oppositeKey: like<Handling['oppositeKey']>(HANDLING_PARAMS.oppositeKey),
  findGaps: onOrOff(true),
  keysAtSpawn: like<boolean>(HANDLING_PARAMS.keysAtSpawn),
  ghost: onOrOff(true),

  keys: setting(bindingsSchema(isBindableKey, DEFAULT_KEYS), DEFAULT_KEYS),
  buttons: setting(bindingsSchema(isPadInput, DEFAULT_BUTTONS), DEFAULT_BUTTONS),
  deadZone: like(NUMBER_SETTINGS.deadZone),
  touch: choice('gestures', 'buttons'),
  /** The choices for the next match. An `opponent` is a bot's level, or 0 for a friend. */
  match: setting(NextMatch, { opponent: 1, wins: 2, mode: '', attackTable: 'charging' }),
  /** The seats of a match with a friend, and of one with `isParty`. */
  friends: setting(seats(2), [{}, {}]),
  party: setting(seats(MAX_PLAYERS), [
    { team: 'A' },
    { team: 'A', bot: 3 },
    { team: 'B', bot: 3 },
    { team: 'B', bot: 3 },
  ]),
  /** The level of the strongest bot that has been beaten. */
  beaten: setting(count(LEVEL_PARAM.max), 0),
  /** For each of two to four people at one keyboard, what they have changed: a key for each command, and their handling. */
  sofa: setting(v.pipe(v.array(SofaSeat), v.minLength(2), v.maxLength(PLAYERS_PARAM.max)), [
    { keys: {} },
    { keys: {} },
  ]),
  /** What proves to a server that a name on its shared boards is this player's. Each imported backup may add one. */
  secrets: setting(v.array(v.string()), []),
  trainer: onOrOff(false),
  scout: onOrOff(false),
  /** The level of the bots that share a well with the player, or 0 for people. */
  partner: setting(count(LEVEL_PARAM.max), 0),

  muted: onOrOff(false),
  musicMode: onOrOff(true),
  musicVolume: like(NUMBER_SETTINGS.musicVolume),
  effectsVolume: like(NUMBER_SETTINGS.effectsVolume),
  instrument: choice('guitar', 'sine'),

  language: choice('browser', ...LANGUAGES),
  effects: choice('full', 'some', 'off'),
  palette: choice('standard', 'red-green', 'blue-yellow'),
  /** By letter, in place of the palette's. */
  pieceColors: setting(v.record(v.picklist(Array.from(TETROMINOES)), v.custom<string>(isColor)), {}),
  /** Each is the id of some stored media, or empty for none. A skin may also be the name of one of the game's own. */
  skin: setting(text(), ''),
  backdrop: setting(text(), ''),
  sounds: setting(text(), ''),
  patterns: onOrOff(false),
  contrast: choice('system', 'normal', 'high'),
  motion: choice('system', 'full', 'reduced'),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { readonly [Name in SettingName]: (typeof SETTINGS)[Name]['usual'] };

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { usual }]) => [name, usual]),
) as Settings;

export function handlingOf(settings: Settings): Handling {
  const names = Object.keys(HANDLING_PARAMS) as (keyof Handling)[];
  return Object.fromEntries(names.map((name) => [name, settings[name]])) as Handling;
}

/** The options that the player has chosen for a mode. */
export function storedOptions(settings: Settings, mode: string): Tuning {
  return Object.hasOwn(settings.options, mode) ? settings.options[mode] : firstOptions({ ...settings, mode });
}

/** The setting in a stored record. A name that is not known belongs to a newer release, and is passed over. */
export function checkSetting(record: unknown, name: string): Partial<Settings> {
  if (!Object.hasOwn(SETTINGS, name)) return {};
  const { value } = upgrade(SETTING, record);
  const result = v.safeParse(SETTINGS[name as SettingName].schema, value);
  if (!result.success) throw refusal(name, 'one of the values that the settings offer', value);
  return { [name]: result.output };
}

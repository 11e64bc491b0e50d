import * as v from 'valibot';
import { Handling, HANDLING_PARAMS } from '../../components/handling';
import { accepts, refusal, type NumberParam, type Param } from '../../engine/params';
import { isColor } from '../../engine/presentation/looks';
import { TETROMINOES } from '../../geometry/shapes';
import { ATTACK_TABLES } from '../../geometry/tables/attack';
import { FASTEST_LEVEL } from '../../geometry/tables/gravity-table';
import { LEVEL_PARAM, WINS_PARAM } from '../../geometry/tables/match-limits';
import { LANGUAGES } from '../../locales/languages';
import type { Tuning } from '../../rulesets/resolved-ruleset';
import { count, paramValues, required, text } from '../reading/shape';
import { upgrade, type Format } from '../reading/versions';
import { MAX_NAME_CODE_UNITS } from '../saves/player-name';
import { bindingsSchema, DEFAULT_BUTTONS, DEFAULT_KEYS, isBindableKey, isPadInput } from './bindings';
import { firstOptions } from './first-options';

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

const NextMatch = v.object({
  opponent: count(LEVEL_PARAM.max),
  wins: required(WINS_PARAM),
  mode: text(MAX_MODE_NAME),
  attackTable: v.picklist(ATTACK_TABLES),
});

const SofaSeat = v.object({
  keys: v.record(v.string(), v.pipe(v.string(), v.check(isBindableKey))),
  dasMs: v.optional(inRange(HANDLING_PARAMS.dasMs)),
  arrMs: v.optional(inRange(HANDLING_PARAMS.arrMs)),
  softDropFactor: v.optional(inRange<Handling['softDropFactor']>(HANDLING_PARAMS.softDropFactor)),
});

const SETTING_SCHEMAS = {
  /** One that is no longer in the menu stands for the first. */
  mode: v.pipe(v.string(), v.maxLength(MAX_MODE_NAME)),
  /** By mode, the options that the player has chosen. */
  options: v.record(v.pipe(v.string(), v.maxLength(MAX_MODE_NAME)), paramValues),
  // These three were the only options before modes declared their own. They hold until `options` has that mode.
  startLevel: inRange({ default: 1, min: 1, max: FASTEST_LEVEL }),
  drops: v.picklist(['both', 'hard', 'soft']),
  preview: v.boolean(),
  colorBy: v.picklist(['record', 'piece']),
  lastName: v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS)),
  dasMs: inRange(HANDLING_PARAMS.dasMs),
  arrMs: inRange(HANDLING_PARAMS.arrMs),
  softDropFactor: inRange<Handling['softDropFactor']>(HANDLING_PARAMS.softDropFactor),
  dasCutMs: inRange(HANDLING_PARAMS.dasCutMs),
  lockGuardMs: inRange(HANDLING_PARAMS.lockGuardMs),
  bounceGuardMs: inRange(HANDLING_PARAMS.bounceGuardMs),
  oppositeKey: v.picklist(HANDLING_PARAMS.oppositeKey.choices),
  findGaps: v.boolean(),
  keysAtSpawn: v.boolean(),
  ghost: v.boolean(),
  keys: bindingsSchema(isBindableKey, DEFAULT_KEYS),
  buttons: bindingsSchema(isPadInput, DEFAULT_BUTTONS),
  deadZone: inRange(NUMBER_SETTINGS.deadZone),
  touch: v.picklist(['gestures', 'buttons']),
  /** The choices for the next match. An `opponent` is a bot's level, or 0 for a friend. */
  match: NextMatch,
  /** The level of the strongest bot that has been beaten. */
  beaten: count(LEVEL_PARAM.max),
  /** For each of two people at one keyboard, what they have changed: a key for each command, and their handling. */
  sofa: v.strictTuple([SofaSeat, SofaSeat]),
  /** What proves to a server that a name on its shared boards is this player's. Each imported backup may add one. */
  secrets: v.array(v.string()),
  trainer: v.boolean(),
  muted: v.boolean(),
  musicMode: v.boolean(),
  musicVolume: inRange(NUMBER_SETTINGS.musicVolume),
  effectsVolume: inRange(NUMBER_SETTINGS.effectsVolume),
  instrument: v.picklist(['guitar', 'sine']),
  language: v.picklist(['browser', ...LANGUAGES]),
  effects: v.picklist(['off', 'some', 'full']),
  palette: v.picklist(['standard', 'red-green', 'blue-yellow']),
  /** By letter, in place of the palette's. */
  pieceColors: v.record(v.picklist(Array.from(TETROMINOES)), v.custom<string>(isColor)),
  patterns: v.boolean(),
  contrast: v.picklist(['system', 'normal', 'high']),
  motion: v.picklist(['system', 'full', 'reduced']),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type Settings = { readonly [Name in SettingName]: v.InferOutput<(typeof SETTING_SCHEMAS)[Name]> };

export const DEFAULT_SETTINGS: Settings = {
  mode: 'classic',
  options: {},
  startLevel: 1,
  drops: 'both',
  preview: true,
  colorBy: 'record',
  lastName: '',
  ...Handling.create(),
  findGaps: true,
  ghost: true,
  keys: DEFAULT_KEYS,
  buttons: DEFAULT_BUTTONS,
  deadZone: NUMBER_SETTINGS.deadZone.default,
  touch: 'gestures',
  match: { opponent: 1, wins: 2, mode: '', attackTable: 'charging' },
  beaten: 0,
  sofa: [{ keys: {} }, { keys: {} }],
  secrets: [],
  trainer: false,
  muted: false,
  musicMode: true,
  musicVolume: NUMBER_SETTINGS.musicVolume.default,
  effectsVolume: NUMBER_SETTINGS.effectsVolume.default,
  instrument: 'guitar',
  language: 'browser',
  effects: 'full',
  palette: 'standard',
  pieceColors: {},
  patterns: false,
  contrast: 'system',
  motion: 'system',
};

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
  if (!Object.hasOwn(SETTING_SCHEMAS, name)) return {};
  const { value } = upgrade(SETTING, record);
  const result = v.safeParse(SETTING_SCHEMAS[name as SettingName], value);
  if (!result.success) throw refusal(name, 'one of the values that the settings offer', value);
  return { [name]: result.output };
}

import * as v from 'valibot';
import { Handling, HANDLING_PARAMS } from '../components/handling';
import { accepts, type NumberParam, type Param } from '../engine/params';
import { MODES } from '../modes/support/mode-catalogue';
import { FASTEST_LEVEL } from '../rules/gravity-table';
import { bindingsSchema, DEFAULT_BUTTONS, DEFAULT_KEYS, isBindableKey, isPadInput } from './bindings';
import { MAX_NAME_CODE_UNITS } from './player-name';

export const SETTINGS_VERSION = 1;

/** Before a ruleset's name, it makes the name of the mode that plays it. No built-in mode can have such a name. */
export const TUNED_PREFIX = 'tuned:';

export const NUMBER_SETTINGS = {
  dasMs: HANDLING_PARAMS.dasMs,
  arrMs: HANDLING_PARAMS.arrMs,
  softDropFactor: HANDLING_PARAMS.softDropFactor,
  dasCutMs: HANDLING_PARAMS.dasCutMs,
  lockGuardMs: HANDLING_PARAMS.lockGuardMs,
  bounceGuardMs: HANDLING_PARAMS.bounceGuardMs,
  startLevel: { default: 1, min: 1, max: FASTEST_LEVEL },
  deadZone: { default: 40, min: 5, max: 90, unit: '%' },
} satisfies Record<string, NumberParam>;

const inRange = <T = number>(param: Param): v.GenericSchema<T> => v.custom<T>((value) => accepts(param, value));

const SETTING_SCHEMAS = {
  mode: v.pipe(
    v.string(),
    v.check((name) => MODES.has(name) || name.startsWith(TUNED_PREFIX)),
  ),
  startLevel: inRange(NUMBER_SETTINGS.startLevel),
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
  ghost: v.boolean(),
  keys: bindingsSchema(isBindableKey),
  buttons: bindingsSchema(isPadInput),
  deadZone: inRange(NUMBER_SETTINGS.deadZone),
  touch: v.picklist(['gestures', 'buttons']),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type Settings = { readonly [Name in SettingName]: v.InferOutput<(typeof SETTING_SCHEMAS)[Name]> };

export const DEFAULT_SETTINGS: Settings = {
  mode: 'classic',
  startLevel: NUMBER_SETTINGS.startLevel.default,
  drops: 'both',
  preview: true,
  colorBy: 'record',
  lastName: '',
  ...Handling.create(),
  ghost: true,
  keys: DEFAULT_KEYS,
  buttons: DEFAULT_BUTTONS,
  deadZone: NUMBER_SETTINGS.deadZone.default,
  touch: 'gestures',
};

export function handlingOf(settings: Settings): Handling {
  const names = Object.keys(HANDLING_PARAMS) as (keyof Handling)[];
  return Object.fromEntries(names.map((name) => [name, settings[name]])) as Handling;
}

/**
 * Reads stored records, one a setting. A setting whose record can't be read gets its default, and is listed
 * in `replaced`. Records under other names belong to a newer release, and are passed over.
 */
export function readSettings(records: ReadonlyMap<unknown, unknown>): { settings: Settings; replaced: SettingName[] } {
  const settings = { ...DEFAULT_SETTINGS };
  const replaced: SettingName[] = [];
  for (const name of Object.keys(SETTING_SCHEMAS) as SettingName[]) {
    if (!records.has(name)) continue;
    const schema = v.object({ version: v.literal(SETTINGS_VERSION), value: SETTING_SCHEMAS[name] });
    const result = v.safeParse(schema, records.get(name));
    if (result.success) Object.assign(settings, { [name]: result.output.value });
    else replaced.push(name);
  }
  return { settings, replaced };
}

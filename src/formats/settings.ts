import * as v from 'valibot';
import { MAX_NAME_CODE_UNITS } from './player-name';

export const SETTINGS_VERSION = 1;

const SETTING_SCHEMAS = {
  drops: v.picklist(['both', 'hard', 'soft']),
  preview: v.boolean(),
  colorBy: v.picklist(['record', 'piece']),
  lastName: v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS)),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type Settings = { readonly [Name in SettingName]: v.InferOutput<(typeof SETTING_SCHEMAS)[Name]> };

export const DEFAULT_SETTINGS: Settings = {
  drops: 'both',
  preview: true,
  colorBy: 'record',
  lastName: '',
};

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

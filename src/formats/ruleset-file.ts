import * as v from 'valibot';
import type { Well } from '../components/resources';
import { checkKeys, checkParam, refusal, type ParamValue } from '../engine/params';
import { MODES } from '../modes/catalogue';
import { SYSTEMS } from '../rulesets/system-catalogue';
import { resolveWell } from '../rulesets/well-rules';
import { cleanName } from './player-name';
import { problem } from './problems';
import { fields, flag, listOf, readShape } from './shape';
import { headerOf, type FileFormat } from './versions';

export const RULESET: FileFormat = { noun: 'ruleset', migrations: [], maxBytes: 100_000, maxValues: 50_000 };

export const MAX_RULESET_NAME = 32;
export const MAX_DESCRIPTION = 200;

export interface SystemEntry {
  readonly name: string;
  /** Those that are left out have their defaults. */
  readonly params: Readonly<Record<string, ParamValue>>;
  /** It keeps its place in the list, and doesn't run. */
  readonly off?: boolean;
}

/** A ruleset as people save and share it. It is data only: the names in it are looked up in the catalogue. */
export interface RulesetFile {
  readonly name: string;
  readonly description: string;
  /** The mode that it was made from, and is compared with. */
  readonly base: string;
  readonly well: Well;
  readonly systems: readonly SystemEntry[];
}

const text = v.string('text');

const Shape = fields({
  format: text,
  version: v.unknown(),
  name: v.optional(text, ''),
  description: v.optional(text, ''),
  base: text,
  well: v.optional(v.unknown(), {}),
  systems: listOf(fields({ name: text, params: v.optional(v.unknown(), {}), off: v.optional(flag) }), 200),
});

/** Checks parsed data. The error names the first thing that is wrong. */
export function checkRulesetFile(data: unknown): RulesetFile {
  const { name, description, base, well, systems } = readShape(RULESET, Shape, data);
  if (!MODES.has(base)) throw problem('unknownMode', base, [...MODES.keys()]);
  const twice = systems.find((entry, index) => systems.findIndex((other) => other.name === entry.name) < index);
  if (twice) throw problem('listedTwice', twice.name);

  return {
    name: checkText('name', name, MAX_RULESET_NAME),
    description: checkText('description', description, MAX_DESCRIPTION),
    base,
    well: resolveWell(well, 'well'),
    systems: systems.map(checkEntry),
  };
}

function checkText(field: string, value: string, maxCharacters: number): string {
  const clean = cleanName(value, maxCharacters);
  if (clean !== cleanName(value, Infinity)) throw refusal(field, `at most ${maxCharacters} characters`, value);
  return clean;
}

function checkEntry({ name, params, off }: { name: string; params: unknown; off?: boolean }): SystemEntry {
  const system = SYSTEMS.get(name);
  if (!system) throw problem('unknownSystem', 'ruleset', name);
  const given = Object.entries(checkKeys(name, params, Object.keys(system.params)));
  const checked = given.map(([key, value]): [string, ParamValue] => [
    key,
    checkParam(`${name}.${key}`, system.params[key], value),
  ]);
  return { name, params: Object.fromEntries(checked), ...(off && { off }) };
}

/** The data to save. Every parameter is written out, so that a later change of a default changes nothing. */
export function rulesetData({ systems, ...rest }: RulesetFile): RulesetFile & { version: number } {
  const inFull = systems.map((entry) => {
    const defaults = Object.entries(SYSTEMS.get(entry.name)?.params ?? {}).map(([key, param]): [string, ParamValue] => [
      key,
      param.default,
    ]);
    return { ...entry, params: { ...Object.fromEntries(defaults), ...entry.params } };
  });
  return { ...headerOf(RULESET), ...rest, systems: inFull };
}

import * as v from 'valibot';
import type { Well } from '../components/resources';
import { checkKeys, checkParam, quote, refusal, type ParamValue } from '../engine/params';
import { MODES } from '../modes/support/mode-catalogue';
import { resolveWell } from '../modes/support/ruleset';
import { SYSTEMS } from '../modes/support/system-catalogue';
import { decodeText, parseJson } from './json-text';
import { cleanName } from './player-name';

const FORMAT = 'cellfall-ruleset';
const VERSION = 1;
export const RULESET_HEADER = { format: FORMAT, version: VERSION };

export const MAX_RULESET_BYTES = 100_000;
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

const mustBe =
  (what: string) =>
  (issue: v.BaseIssue<unknown>): string =>
    issue.expected === 'never'
      ? 'is not a field of a ruleset'
      : issue.input === undefined
        ? 'is missing'
        : `must be ${what}; got ${quote(issue.input)}`;
const text = v.string(mustBe('text'));

const Shape = v.strictObject(
  {
    format: v.unknown(),
    version: v.unknown(),
    name: v.optional(text, ''),
    description: v.optional(text, ''),
    base: text,
    well: v.optional(v.unknown(), {}),
    systems: v.array(
      v.strictObject(
        { name: text, params: v.optional(v.unknown(), {}), off: v.optional(v.boolean(mustBe('true or false'))) },
        mustBe('an object'),
      ),
      mustBe('a list'),
    ),
  },
  mustBe('an object'),
);

/** Checks parsed data. The error names the first thing that is wrong. */
export function checkRulesetFile(data: unknown): RulesetFile {
  const { format, version } = Object(data) as Partial<Record<string, unknown>>;
  if (format !== FORMAT) throw new Error(`This is not a Cellfall ruleset: it lacks "format": "${FORMAT}".`);
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(`This ruleset is from a newer Cellfall: its version is ${version}, and this one reads ${VERSION}.`);
  }
  if (version !== VERSION) throw refusal('version', String(VERSION), version);

  const shaped = v.safeParse(Shape, data, { abortEarly: true });
  if (!shaped.success) throw new Error(`${quote(v.getDotPath(shaped.issues[0]))} ${shaped.issues[0].message}.`);
  const { name, description, base, well, systems } = shaped.output;
  if (!MODES.has(base)) throw refusal('base', `one of ${[...MODES.keys()].map(quote).join(', ')}`, base);
  const twice = systems.find((entry, index) => systems.findIndex((other) => other.name === entry.name) < index);
  if (twice) throw new Error(`The system ${quote(twice.name)} is listed twice; each may run once.`);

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
  if (!system)
    throw new Error(`This ruleset uses the system ${quote(name)}, which this copy of Cellfall does not have.`);
  const given = Object.entries(checkKeys(name, params, Object.keys(system.params)));
  const checked = given.map(([key, value]): [string, ParamValue] => [
    key,
    checkParam(`${name}.${key}`, system.params[key], value),
  ]);
  return { name, params: Object.fromEntries(checked), ...(off && { off }) };
}

/** The data to save. Every parameter is written out, so that a later change of a default changes nothing. */
export function rulesetData({ systems, ...rest }: RulesetFile): object {
  const inFull = systems.map((entry) => {
    const defaults = Object.entries(SYSTEMS.get(entry.name)?.params ?? {}).map(([key, param]): [string, ParamValue] => [
      key,
      param.default,
    ]);
    return { ...entry, params: { ...Object.fromEntries(defaults), ...entry.params } };
  });
  return { ...RULESET_HEADER, ...rest, systems: inFull };
}

export function checkRulesetSize(bytes: number): void {
  if (bytes > MAX_RULESET_BYTES)
    throw new Error(`This is too large for a ruleset: the limit is ${MAX_RULESET_BYTES / 1000} kB.`);
}

export function readRulesetFile(bytes: Uint8Array): RulesetFile {
  checkRulesetSize(bytes.length);
  return checkRulesetFile(parseJson(decodeText(bytes)));
}

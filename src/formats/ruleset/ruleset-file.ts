import * as v from 'valibot';
import type { Well } from '../../components/resources';
import { checkKeys, checkParam, refusal, type ParamValue } from '../../engine/params';
import { MODES } from '../../modes/catalogue';
import { MATCH_CATALOGUE } from '../../rulesets/match-catalogue';
import { resolveWell } from '../../rulesets/resolve-well';
import { checkRuleBody } from '../../rulesets/rule/check-rule';
import { checkCounter, checkRuleCount, RANKINGS, type RuleBody } from '../../rulesets/rule/rule';
import { problem } from '../reading/problems';
import { anyText, fields, flag, label, listOf, readShape, text } from '../reading/shape';
import { headerOf, type FileFormat } from '../reading/versions';
import type { Script } from '../../engine/script';
import type { System } from '../../engine/system';
import { catalogueWith } from '../../rulesets/scripts/loaded';
import { MAX_NAME_CHARACTERS } from '../saves/player-name';
import { EditedScripts } from './script';

/** Version 2 can hold rules, drawn pieces and `rankedBy`, and version 3 scripts, a match's list and a credit. The earlier mean what they did. */
export const RULESET: FileFormat = {
  noun: 'ruleset',
  migrations: [(ruleset) => ruleset, (ruleset) => ruleset],
  maxBytes: 1_000_000,
  maxValues: 50_000,
};

export const MAX_RULESET_NAME = 32;
export const MAX_DESCRIPTION = 200;

/** What a remix was made from. `id` is that item's in the gallery where it was found. */
export const Credit = fields({ title: label(100), author: label(MAX_NAME_CHARACTERS), id: v.optional(text(100)) });
export type Credit = v.InferOutput<typeof Credit>;

export interface SystemEntry {
  readonly name: string;
  /** Those that are left out have their defaults. */
  readonly params: Readonly<Record<string, ParamValue>>;
  /** If it is a rule, all of that. */
  readonly rule?: RuleBody;
  /** It keeps its place in the list, and doesn't run unless a rule switches it on. */
  readonly off?: boolean;
}

export interface EditedScript extends Script {
  /** What its author has typed since, while that has a mistake. It never runs. */
  readonly draft?: string;
}

/** A ruleset as people save and share it. The names in it are looked up in its scripts, and then in the catalogue. */
export interface RulesetFile {
  readonly name: string;
  readonly description: string;
  /** The mode that it was made from, and is compared with. */
  readonly base: string;
  /** One of {@link RANKINGS}, or a counter. Without it, a race is ranked by time and all else by score. */
  readonly rankedBy?: string;
  readonly well: Well;
  readonly systems: readonly SystemEntry[];
  /** The list of a match under it, if that is not the usual one. */
  readonly matchSystems?: readonly SystemEntry[];
  readonly scripts?: readonly EditedScript[];
  readonly credit?: Credit;
}

const Entry = fields({
  name: anyText,
  params: v.optional(v.unknown(), {}),
  rule: v.optional(v.unknown()),
  off: v.optional(flag),
});

const Shape = fields({
  format: anyText,
  version: v.unknown(),
  name: v.optional(label(MAX_RULESET_NAME), ''),
  description: v.optional(label(MAX_DESCRIPTION), ''),
  base: anyText,
  rankedBy: v.optional(anyText),
  well: v.optional(v.unknown(), {}),
  systems: listOf(Entry, 200),
  matchSystems: v.optional(listOf(Entry, 200)),
  scripts: EditedScripts,
  credit: v.optional(Credit),
});

/** Checks parsed data. The error names the first thing that is wrong. */
export function checkRulesetFile(data: unknown): RulesetFile {
  const {
    name,
    description,
    base,
    rankedBy,
    well,
    systems,
    matchSystems,
    scripts = [],
    credit,
  } = readShape(RULESET, Shape, data);
  if (!MODES.has(base)) throw problem('unknownMode', base, [...MODES.keys()]);

  if (new Set(scripts.map((script) => script.name)).size < scripts.length)
    throw refusal('scripts', 'a list in which each has a name of its own', scripts);
  const entries = checkList(systems, scripts, false);
  const rules = entries.map(({ rule }) => rule);
  checkRuleCount('systems', rules);

  return {
    name,
    description,
    base,
    ...(rankedBy !== undefined && {
      rankedBy: RANKINGS.includes(rankedBy) ? rankedBy : checkCounter('rankedBy', rankedBy),
    }),
    well: resolveWell(well, 'well'),
    systems: entries,
    ...(matchSystems && { matchSystems: checkList(matchSystems, scripts, true) }),
    ...(scripts.length > 0 && { scripts }),
    ...(credit && { credit }),
  };
}

/** Where the names of a board's list, or of a match's, are looked up. */
export const catalogueOf = (scripts: readonly Script[] | undefined, ofMatch: boolean): ReadonlyMap<string, System> =>
  catalogueWith(scripts, ofMatch ? MATCH_CATALOGUE : undefined);

function checkList(
  list: readonly v.InferOutput<typeof Entry>[],
  scripts: readonly Script[],
  ofMatch: boolean,
): SystemEntry[] {
  const twice = list.find((entry, index) => list.findIndex((other) => other.name === entry.name) < index);
  if (twice) throw problem('listedTwice', twice.name);
  const catalogue = catalogueOf(scripts, ofMatch);
  const stray = list.find(({ name, rule }) => (rule ? false : (catalogue.get(name)?.ofMatch ?? ofMatch)) !== ofMatch);
  if (stray)
    throw refusal(
      ofMatch ? 'matchSystems' : 'systems',
      `a list of systems ${ofMatch ? 'with' : 'without'} ofMatch`,
      stray.name,
    );
  return list.map((entry) => checkEntry(entry, catalogue));
}

function checkEntry(
  { name, params, rule, off }: v.InferOutput<typeof Entry>,
  catalogue: ReadonlyMap<string, System>,
): SystemEntry {
  if (rule !== undefined) {
    const none = checkKeys(name, params, []) as SystemEntry['params'];
    return { name, params: none, rule: checkRuleBody(name, rule), ...(off && { off }) };
  }
  const system = catalogue.get(name);
  if (!system) throw problem('unknownSystem', 'ruleset', name);
  const given = Object.entries(checkKeys(name, params, Object.keys(system.params)));
  const checked = given.map(([key, value]) => [key, checkParam(`${name}.${key}`, system.params[key], value)] as const);
  return { name, params: Object.fromEntries(checked), ...(off && { off }) };
}

/** The data to save. Every parameter is written out, so that a later change of a default changes nothing. */
export function rulesetData({ systems, matchSystems, ...rest }: RulesetFile): RulesetFile & { version: number } {
  const inFull = (list: readonly SystemEntry[], catalogue: ReadonlyMap<string, System>): SystemEntry[] =>
    list.map((entry) => {
      const declared = (!entry.rule && catalogue.get(entry.name)?.params) || {};
      const defaults = Object.entries(declared).map(([key, param]) => [key, param.default] as const);
      return { ...entry, params: { ...Object.fromEntries(defaults), ...entry.params } };
    });
  return {
    ...headerOf(RULESET),
    ...rest,
    systems: inFull(systems, catalogueOf(rest.scripts, false)),
    ...(matchSystems && { matchSystems: inFull(matchSystems, catalogueOf(rest.scripts, true)) }),
  };
}

/** For others, who get each script as it runs. */
export function sharedRulesetData(file: RulesetFile): ReturnType<typeof rulesetData> {
  return rulesetData({
    ...file,
    ...(file.scripts && { scripts: file.scripts.flatMap(({ name, source }) => (source ? { name, source } : [])) }),
  });
}

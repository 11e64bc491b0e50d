import type { Well } from '../components/resources';
import { checkKeys, checkParam, quote, refusal, type ParamValue } from '../engine/params';
import type { Script } from '../engine/script';
import { systemsIn, type TunedSystem } from '../engine/slot';
import type { System } from '../engine/system';
import { addToCatalogue, isNamedValue, RANDOMIZERS, ROTATIONS, type NamedValue } from '../pieces/catalogue';
import type { PieceList } from '../pieces/piece-set';
import { groupOf, KNOWN_SYSTEMS } from './known';
import { resolveWell, WELL_FIELDS } from './resolve-well';
import { checkRuleCount } from './rule/rule';

/** Values by name: those of the well, and the systems' parameters, as `lockDelayMs` or in full as `lock.lockDelayMs`. */
export type Tuning = Readonly<Record<string, ParamValue | PieceList | NamedValue | undefined>>;

/** Everything that decides how a game plays, with no value left to a default. */
export interface ResolvedRuleset {
  readonly well: Well;
  readonly systems: readonly TunedSystem[];
  /** The rotations and randomizers that it has from scripts. Elsewhere it only names them. */
  readonly own?: readonly NamedValue[];
  /** The list of a match under these rules, if they have one of their own. */
  readonly match?: readonly TunedSystem[];
}

/** The field `scripts` of what is stored, unless there are none. */
export function carriedBy(rules: Omit<ResolvedRuleset, 'well'>): { scripts?: Script[] } {
  const scripts = scriptsOf(rules);
  return scripts.length > 0 ? { scripts } : {};
}

/** The scripts that it takes to play some rules. */
export function scriptsOf({ systems, own = [], match = [] }: Omit<ResolvedRuleset, 'well'>): Script[] {
  const all = [...systemsIn([...systems, ...match]), ...own].flatMap(({ script }) => script ?? []);
  return [...new Map(all.map((script) => [script.source, script])).values()];
}

/**
 * Lays the given rules over a mode's own. `systems` may differ from the mode's: a rule for one that was taken out has no
 * effect, but is no error.
 */
export function resolveRuleset(
  mode: { systems: readonly System[]; rules?: Tuning; off?: readonly string[]; resolved?: ResolvedRuleset },
  rules: Tuning = {},
  systems = mode.systems,
): ResolvedRuleset {
  mode.resolved?.own?.forEach(addToCatalogue);
  const removed = mode.systems.filter(({ name }) => !systems.some((system) => system.name === name));
  const given = new Map([...inFull(mode.rules ?? {}, mode.systems, true), ...inFull(rules, [...systems, ...removed])]);
  // Where a mode declares its rules, all else is left to the defaults, also those of a system that replaces one of its own.
  const usual = mode.rules ? undefined : mode.resolved;
  const well = Object.fromEntries([...given].filter(([name]) => WELL_FIELDS.includes(name)));
  return withOwn(usual?.own, {
    well: resolveWell({ ...usual?.well, ...well }, 'rules'),
    systems: systems.map((system) => {
      const tuned = usual?.systems.find((own) => own.system.name === system.name);
      return withValues({ params: {}, ...tuned, system, ...(mode.off?.includes(system.name) && { off: true }) }, given);
    }),
  });
}

function withOwn(usual: readonly NamedValue[] = [], rules: ResolvedRuleset): ResolvedRuleset {
  const named = [ROTATIONS.get(rules.well.rotation), RANDOMIZERS.get(String(paramValueOf(rules, 'randomizer')))];
  const own = [...new Set([...usual, ...named.flatMap((value) => (value?.script ? value : []))])];
  return own.length > 0 ? { ...rules, own } : rules;
}

/** Changes some parameters of the systems, or the well. A rule for a system that is not in the list is an error. */
export function withTuning({ systems, well, ...rest }: ResolvedRuleset, rules: Tuning): ResolvedRuleset {
  rest.own?.forEach(addToCatalogue);
  const given = new Map(inFull(rules, systemsIn(systems)));
  const ofWell = [...given].filter(([name]) => WELL_FIELDS.includes(name));
  return {
    ...rest,
    well: ofWell.length > 0 ? resolveWell({ ...well, ...Object.fromEntries(ofWell) }, 'rules') : well,
    systems: systems.map((tuned) => withValues(tuned, given)),
  };
}

function withValues(tuned: TunedSystem, given: ReadonlyMap<string, unknown>): TunedSystem {
  const { system, params } = tuned;
  const entries = Object.entries(system.params).map(([name, param]): [string, ParamValue] => {
    const fullName = `${system.name}.${name}`;
    const value = given.has(fullName) ? given.get(fullName) : (params[name] ?? param.default);
    return [name, value === param.default ? param.default : checkParam(`rules.${name}`, param, value)];
  });
  return { ...tuned, params: Object.fromEntries(entries) };
}

/**
 * The rules under their full names. In a mode's own rules, a name that a mod shares with one of the game's systems still
 * means the game's, so that the mod can be added to the usual rules.
 */
function inFull(rules: Tuning, systems: readonly System[], areOfMode = false): [string, unknown][] {
  const shortNames = new Set([...WELL_FIELDS, ...systems.flatMap(({ params }) => Object.keys(params))]);
  const fullNames = systems.flatMap(({ name, params }) => Object.keys(params).map((param) => `${name}.${param}`));
  return Object.entries(checkKeys('rules', rules, [...shortNames], fullNames))
    .filter(([, value]) => value !== undefined)
    .map(([name, given]) => {
      const value = isNamedValue(given) ? addToCatalogue(given) : given;
      const matches = WELL_FIELDS.includes(name) ? [] : fullNames.filter((full) => full.endsWith(`.${name}`));
      const usual = areOfMode && matches.length > 1 ? matches.filter(isOfGame) : [];
      if (usual.length === 1) return [usual[0], value];
      if (matches.length > 1) throw new Error(`rules.${name} is ambiguous; write ${matches.map(quote).join(' or ')}.`);
      return [matches.at(0) ?? name, value];
    });
}

function isOfGame(fullName: string): boolean {
  const system = KNOWN_SYSTEMS.get(fullName.split('.')[0]);
  return system !== undefined && groupOf(system) !== 'mods';
}

export function checkSystemList(name: string, list: unknown): readonly System[] {
  if (!Array.isArray(list)) throw refusal(name, 'a list of systems', list);
  const seen = new Set<string>();
  for (const [index, item] of (list as (Partial<System> | undefined)[]).entries()) {
    if (typeof item?.run !== 'function' || !item.name || !item.reads) {
      throw refusal(`${name}[${index}]`, 'a system made by defineSystem', item);
    }
    if (seen.has(item.name)) throw new Error(`${name} has ${quote(item.name)} twice; each system may run once.`);
    seen.add(item.name);
  }
  const rules = (list as System[]).map(({ rule }) => rule);
  checkRuleCount(name, rules);
  return list as System[];
}

/** A parameter's value, or undefined if no system in the list has it. */
export function paramValueOf({ systems }: Pick<ResolvedRuleset, 'systems'>, name: string): ParamValue | undefined {
  return systems.find(({ params }) => name in params)?.params[name];
}

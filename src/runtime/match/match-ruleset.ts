import { Piece } from '../../components/piece';
import { Attack, AttackSent, Incoming, RESIGN_ACTION } from '../../components/versus';
import { checkParam, resolveParams } from '../../engine/params';
import { supplies, type System } from '../../engine/system';
import { ATTACK_TABLES, linesOf, type AttackTable, type Clear } from '../../geometry/tables/attack';
import type { Mode } from '../../rulesets/mode';
import { resolveRuleset, paramValueOf, type ResolvedRuleset, type Tuning } from '../../rulesets/resolved-ruleset';
import { checkNoneHidden } from '../../rulesets/scripts/loaded';
import { findSystem, SYSTEMS } from '../../rulesets/system-catalogue';
import { usualMatchMode } from '../blocks/options';

/** What a list must supply to be played against someone, in the order in which that is done. */
const NEEDED = [Attack, AttackSent, Incoming];

const isSupplied = (systems: readonly System[], { name }: { name: string }): boolean =>
  systems.some((system) => supplies(system, name));

/** A list with the versus systems that it lacks, before the one that brings in the next piece. */
function withVersus(systems: readonly System[]): System[] {
  const added: System[] = [];
  for (const needed of NEEDED.filter((each) => !isSupplied(systems, each))) {
    // The usual one, unless the list never sends what that reads, and does send what another does.
    const able = [...usualMatchMode().systems, ...SYSTEMS.values()].filter((system) => supplies(system, needed.name));
    const suiting = able.find(({ reads }) => reads.every((event) => isSupplied([...systems, ...added], event)));
    added.push(...(suiting ? [suiting] : able.slice(0, 1)));
  }
  const place = systems.findIndex((system) => supplies(system, Piece.name));
  return systems.toSpliced(place < 0 ? systems.length : place, 0, ...added);
}

export function matchRuleset(mode: Mode, rules: Tuning = {}, systems = mode.systems): ResolvedRuleset {
  // Only one of the tables pays for the spins of all pieces.
  const asksForOlderTable = ((Object(rules) as Tuning).attackTable ?? 'charging') !== 'charging';
  const implied = asksForOlderTable && mode.rules?.spinners === 'all' && { rules: { ...mode.rules, spinners: 'T' } };
  const resolved = resolveRuleset({ ...mode, ...implied }, rules, withVersus(systems));
  checkNoneHidden(resolved);
  return resolved;
}

/** The rules of a match that is set up in a menu, where a table is chosen. A ruleset that has its own, or needs none, stays so. */
export function rulesetWithTable(
  mode: Mode,
  attackTable: AttackTable,
): { rules: ResolvedRuleset; hasOwnTable: boolean } {
  const hasTable = (rules: ResolvedRuleset): boolean => paramValueOf(rules, 'attackTable') !== undefined;
  const hasOwnTable = mode !== usualMatchMode() && (hasTable(resolveRuleset(mode)) || !hasTable(matchRuleset(mode)));
  return { hasOwnTable, rules: matchRuleset(mode, hasOwnTable ? {} : { attackTable }) };
}

/** With the system that a forfeit needs. */
export function withResign({ systems, ...rest }: ResolvedRuleset): ResolvedRuleset {
  const resign = { system: findSystem(RESIGN_ACTION), params: {} };
  return { ...rest, systems: [resign, ...systems.filter(({ system }) => system.name !== RESIGN_ACTION)] };
}

const COUNT = { default: 0, min: 0, max: 1_000_000 };

const CLEAR_PARAMS = {
  lines: { ...COUNT, max: 50 },
  spin: { default: 'none', choices: ['none', 'mini', 'full'] },
  combo: COUNT,
  b2b: COUNT,
  allClear: { default: false },
} as const;

/** The lines that a clear sends under a table, before cancelling, margin time and surge. */
export function attackOf(clear: Pick<Clear, 'lines'> & Partial<Clear>, table: AttackTable = 'charging'): number {
  checkParam('table', { default: 'charging', choices: ATTACK_TABLES }, table);
  return linesOf(resolveParams('clear', CLEAR_PARAMS, clear), table);
}

import { Piece } from '../../components/piece';
import { Attack, AttackSent, Incoming, ItemReceived, RESIGN_ACTION, TargetPicked } from '../../components/versus';
import { checkKeys, checkParam, resolveParams } from '../../engine/params';
import { systemsIn, type TunedSystem } from '../../engine/slot';
import { supplies, type System } from '../../engine/system';
import type { MenuRules } from '../../formats/online/room-messages';
import { linesOf, type AttackTable, type Clear } from '../../geometry/tables/attack';
import { ATTACK_TABLES, TARGETINGS, type Targeting } from '../../geometry/tables/match-limits';
import { MATCH_SYSTEMS } from '../../modes/match/match';
import type { Mode } from '../../rulesets/mode';
import { WELL_FIELDS } from '../../rulesets/resolve-well';
import {
  paramValueOf,
  resolveRuleset,
  withTuning,
  type ResolvedRuleset,
  type Tuning,
} from '../../rulesets/resolved-ruleset';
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

/** With the system that sends an event at its head, if it is wanted and has none. There it is heard on the same tick. */
function withSender(systems: readonly System[], event: { name: string }, isWanted: boolean): readonly System[] {
  const sender = [...SYSTEMS.values()].find((system) => supplies(system, event.name));
  return sender && isWanted && !isSupplied(systems, event) ? [sender, ...systems] : systems;
}

/** The rules of the boards and the list of their match. */
export type MatchRules = ResolvedRuleset & Required<Pick<ResolvedRuleset, 'match'>>;

export const usualMatchList = (): TunedSystem[] =>
  MATCH_SYSTEMS.map((system) => ({ system, params: resolveParams(system.name, system.params) }));

const paramNamesOf = (systems: readonly System[]): string[] =>
  systems.flatMap(({ name, params }) => Object.keys(params).flatMap((param) => [param, `${name}.${param}`]));

/** `rules` may be of either list. A name that both have means the board's. */
export function matchRuleset(
  mode: Mode,
  rules: Tuning = {},
  systems = mode.systems,
  matchSystems?: readonly System[],
): MatchRules {
  const own = mode.resolved.match ?? usualMatchList();
  const list =
    matchSystems?.map((system) => ({
      params: {},
      ...own.find((tuned) => tuned.system.name === system.name),
      system,
    })) ?? own;
  const [ofBoard, ofList] = [paramNamesOf(systems), paramNamesOf(systemsIn(list))];
  const known = [...paramNamesOf([...mode.systems, ...withVersus(systems)]), ...ofList];
  const given = Object.entries(
    checkKeys(
      'rules',
      rules,
      [...WELL_FIELDS, ...new Set(known.filter((name) => !name.includes('.')))],
      known,
    ) as Tuning,
  );
  const rulesOf = (areOfMatch: boolean): Tuning =>
    Object.fromEntries(given.filter(([name]) => (ofList.includes(name) && !ofBoard.includes(name)) === areOfMatch));
  const match = withTuning({ well: mode.resolved.well, systems: list }, rulesOf(true)).systems;

  const readsItems = systems.some(({ reads, mayRead }) => [...reads, ...mayRead].includes(ItemReceived));
  const aims = paramValueOf({ systems: match }, 'targeting') === 'chosen';
  const played = withSender(withSender(withVersus(systems), ItemReceived, readsItems), TargetPicked, aims);
  // Only one of the tables pays for the spins of all pieces.
  const asksForOlderTable = (rules.attackTable ?? 'charging') !== 'charging';
  const implied = asksForOlderTable && mode.rules?.spinners === 'all' && { rules: { ...mode.rules, spinners: 'T' } };
  const resolved = resolveRuleset({ ...mode, ...implied }, rulesOf(false), played);
  for (const each of [resolved, { well: resolved.well, systems: match }]) checkNoneHidden(each);
  return { ...resolved, match };
}

/** The rules of a match that is set up in a menu. */
export function rulesFromMenu(
  mode: Mode,
  wanted: { attackTable: AttackTable; targeting?: Targeting },
): { rules: MatchRules; chosen: MenuRules } {
  const hasTable = (rules: ResolvedRuleset): boolean => paramValueOf(rules, 'attackTable') !== undefined;
  const hasOwnTable = mode !== usualMatchMode() && (hasTable(resolveRuleset(mode)) || !hasTable(matchRuleset(mode)));
  const attackTable = hasOwnTable ? undefined : wanted.attackTable;
  const targeting = mode.resolved.match ? undefined : (wanted.targeting ?? TARGETINGS[0]);
  const rules = matchRuleset(mode, { ...(attackTable && { attackTable }), ...(targeting && { targeting }) });
  return { rules, chosen: { attackTable: attackTable ?? null, targeting: targeting ?? null } };
}

/** With the system that a forfeit needs. */
export function withResign({ systems, ...rest }: MatchRules): MatchRules {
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

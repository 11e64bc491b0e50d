import type { RecordedSystem } from '../formats/replay';
import type { Mode } from '../rulesets/mode';
import { resolveRules, rulesOf, withRules, type ResolvedRules, type Rules } from '../rulesets/resolved-rules';
import { systemOfEntry } from '../rulesets/rule/define-rule';
import { SYSTEMS } from '../rulesets/system-catalogue';
import { personalRules } from './list-traits';
import type { Leaderboard } from './ranking';

/** The leaderboard of a mode as it is. */
export function leaderboardOf(mode: Mode): Leaderboard {
  return {
    key: mode.edition ? `${mode.name}@${mode.edition}` : mode.name,
    rankedBy: mode.rankedBy,
    ...(mode.figure && { figure: mode.figure }),
  };
}

/**
 * A mode with some parameters changed, and its leaderboard. The key names those that differ from the mode's own, as in
 * `classic?deal.previews=0`, so it stays the same when a later release adds a parameter. Looks never count.
 */
export function variantOf(mode: Mode, changes: Rules): { rules: ResolvedRules; leaderboard: Leaderboard } {
  const own = resolveRules(mode);
  const [usual, rules] = [playRules(own), withRules(own, changes)];
  const differences = playRules(rules).filter((rule) => !usual.includes(rule));
  const { key, ...ranking } = leaderboardOf(mode);
  return { rules, leaderboard: { key: differences.length > 0 ? `${key}?${differences.join('&')}` : key, ...ranking } };
}

/** How a list of systems is ranked when no mode says: a race by time, and all else by score. */
export function rankedByOf(systems: readonly RecordedSystem[]): 'time' | 'score' {
  return systems.some((entry) => systemOfEntry(entry, SYSTEMS)?.isRace) ? 'time' : 'score';
}

function playRules(rules: ResolvedRules): string[] {
  const personal = personalRules(rules, {});
  return Object.entries(rulesOf(rules.systems.filter(({ system }) => system.phase === 'tick')))
    .filter(([name]) => !(name in personal))
    .map((rule) => rule.join('='))
    .sort();
}

/** What decides how a system plays, as a leaderboard's checksum has it. */
export function playedAs({ name, params, rule, off }: RecordedSystem): unknown[] {
  return (rule ?? off) ? [name, params, { rule, off }] : [name, params];
}

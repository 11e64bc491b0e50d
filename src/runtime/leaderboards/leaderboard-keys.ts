import type { Well } from '../../components/resources';
import { canonicalJson, digest } from '../../engine/digest';
import type { Script } from '../../engine/script';
import type { RecordedSystem } from '../../formats/replay/replay';
import type { Mode } from '../../rulesets/mode';
import { withTuning, type ResolvedRuleset, type Tuning } from '../../rulesets/resolved-ruleset';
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
export function variantOf(mode: Mode, changes: Tuning): { rules: ResolvedRuleset; leaderboard: Leaderboard } {
  const [usual, rules] = [playedParams(mode.resolved), withTuning(mode.resolved, changes)];
  const differences = playedParams(rules).filter((param) => !usual.includes(param));
  const { key, ...ranking } = leaderboardOf(mode);
  return { rules, leaderboard: { key: differences.length > 0 ? `${key}?${differences.join('&')}` : key, ...ranking } };
}

function playedParams({ systems, well }: ResolvedRuleset): string[] {
  return systems
    .filter(({ system }) => system.phase === 'tick')
    .flatMap(({ system, params }) =>
      Object.entries(params).flatMap(([name, value]) =>
        system.params[name].personal ? [] : `${system.name}.${name}=${String(value)}`,
      ),
    )
    .concat(`well.players=${well.players ?? 1}`)
    .sort();
}

/** The checksum in a ruleset's key. `entries` have only the values that count, and `ranking` only an unusual one. */
export function editionOf(
  well: Well,
  entries: readonly RecordedSystem[],
  ranking?: string,
  scripts: readonly Script[] = [],
): string {
  const played = entries.map(({ name, params, rule, off }) =>
    (rule ?? off) ? [name, params, { rule, off }] : [name, params],
  );
  const sources = scripts.map(({ source }) => ({ source }));
  return digest(canonicalJson([well, played, ...(ranking === undefined ? [] : [ranking]), ...sources]));
}

import type { Well } from '../../components/resources';
import type { Script } from '../../engine/script';
import type { System } from '../../engine/system';
import { recordedSystems, type RecordedSystem, type Replay } from '../../formats/replay/replay';
import type { Mode } from '../../rulesets/mode';
import { scriptsOf } from '../../rulesets/resolved-ruleset';
import { systemOfEntry } from '../../rulesets/rule/define-rule';
import { catalogueWith } from '../../rulesets/scripts/loaded';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import { editionOf, leaderboardOf } from './leaderboard-keys';
import type { Leaderboard } from './ranking';

/** Made as a ruleset's edition is, so that one which is gone keeps the key that it had. */
function checksumOf(well: Well, systems: readonly RecordedSystem[], scripts?: readonly Script[]): string {
  const catalogue = catalogueWith(scripts);
  const tuned = systems.map((entry) => {
    const { name, params } = entry;
    const declared = new Map(Object.entries(catalogue.get(name)?.params ?? {}));
    const changed = Object.entries(params).filter(
      ([key, value]) => value !== declared.get(key)?.default && !declared.get(key)?.personal,
    );
    return { ...entry, params: Object.fromEntries(changed) };
  });
  return editionOf(well, tuned, undefined, scripts);
}

/** The leaderboard of a ruleset's replay. It goes by the rules in the replay, because a name can pass to other rules. */
export function leaderboardOfReplay(replay: Replay, rulesets: readonly Mode[]): Leaderboard {
  const checksum = checksumOf(replay.well, replay.systems, replay.scripts);
  const same = rulesets.find((mode) => {
    const { well, systems } = mode.resolved;
    // A backup may have brought it under a longer name.
    return (
      mode.name.startsWith(replay.mode) &&
      checksumOf(well, recordedSystems(systems), scriptsOf(mode.resolved)) === checksum
    );
  });
  return same
    ? leaderboardOf(same)
    : { key: `${replay.mode}@${checksum}`, rankedBy: rankedByOf(replay.systems, catalogueWith(replay.scripts)) };
}

/** How a list of systems is ranked when no mode says: a race by time, and all else by score. */
export function rankedByOf(
  systems: readonly RecordedSystem[],
  catalogue: ReadonlyMap<string, System> = SYSTEMS,
): 'time' | 'score' {
  return systems.some((entry) => systemOfEntry(entry, catalogue)?.isRace) ? 'time' : 'score';
}

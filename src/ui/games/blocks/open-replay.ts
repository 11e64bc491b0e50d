import type { Replay } from '../../../formats/replay/replay';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { paramValueOf } from '../../../rulesets/resolved-ruleset';
import { modeOfLeaderboard } from '../../../runtime/leaderboards/ranking';
import { leaderboardOfReplay, rankedByOf } from '../../../runtime/leaderboards/replay-leaderboard';
import { gameAtStart } from '../../../runtime/replay/playback';
import type { Simulation } from '../../../runtime/simulation';
import { styleNamed, type Filing } from '../../play/filing';
import { setupOf } from '../../play/game-setup';
import { modeNamed, tunedModes } from '../../stores/modes';

/** What a recorded game was played as, whether or not this copy has its mode. */
function filingOf(replay: Replay, game: Simulation): Filing {
  const offered = Object.keys(modeNamed(replay.mode)?.options ?? {});
  const known = setupOf(replay.mode, Object.fromEntries(offered.map((rule) => [rule, paramValueOf(game, rule)])));
  if (replay.mode.startsWith(TUNED_PREFIX)) {
    const leaderboard = leaderboardOfReplay(replay, tunedModes.peek());
    return { style: styleNamed(modeOfLeaderboard(leaderboard.key)), leaderboard };
  }
  return known.style.mode === replay.mode
    ? { style: known.style, leaderboard: known.leaderboard }
    : { style: styleNamed(replay.mode), leaderboard: { key: replay.mode, rankedBy: rankedByOf(replay.systems) } };
}

/** The game that a replay begins with, and what that was played as. */
export function openReplay(replay: Replay): Filing & { game: Simulation } {
  const game = gameAtStart(replay);
  return { game, ...filingOf(replay, game) };
}

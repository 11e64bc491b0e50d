import type { Replay } from '../../../formats/replay';
import { rankedByOf } from '../../../game/leaderboard-keys';
import { modeOfLeaderboard } from '../../../game/ranking';
import { gameAtStart } from '../../../game/replay/playback';
import { leaderboardOfReplay } from '../../../game/replay/replay-leaderboard';
import { PIECE_MILESTONES } from '../../../game/replay/timeline';
import type { Simulation } from '../../../game/simulation';
import { viewOf } from '../../../game/view';
import { createBlockDisplay } from '../../../player/block-display';
import { COUNTDOWN_MS } from '../../../player/loop/loop-view';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { ruleOf } from '../../../rulesets/resolved-rules';
import { styleNamed, type Filing } from '../../flows/filing';
import type { GameAdapter } from '../../flows/game-adapter';
import { setupOf } from '../../flows/game-setup';
import type { GameLevels } from '../../flows/levels/game-levels';
import { appearance } from '../../stores/appearance';
import { modeNamed, tunedModes } from '../../stores/modes';
import { reportLoadFailure } from '../../stores/notices';

/** What a recorded game was played as, whether or not this copy has its mode. */
function filingOf(replay: Replay, game: Simulation): Filing {
  const offered = Object.keys(modeNamed(replay.mode)?.options ?? {});
  const known = setupOf(replay.mode, Object.fromEntries(offered.map((rule) => [rule, ruleOf(game, rule)])));
  if (replay.mode.startsWith(TUNED_PREFIX)) {
    const leaderboard = leaderboardOfReplay(replay, tunedModes.peek());
    return { style: styleNamed(modeOfLeaderboard(leaderboard.key)), leaderboard };
  }
  return known.style.mode === replay.mode
    ? { style: known.style, leaderboard: known.leaderboard }
    : { style: styleNamed(replay.mode), leaderboard: { key: replay.mode, rankedBy: rankedByOf(replay.systems) } };
}

/** The falling-block game. */
export async function createAdapter(): Promise<GameAdapter> {
  return {
    display: await createBlockDisplay(appearance),
    turns: 'pieces',
    milestones: PIECE_MILESTONES,
    countdownMs: COUNTDOWN_MS,
    hasCoach: true,
    open(replay) {
      const game = gameAtStart(replay as Replay);
      return { game, ...filingOf(replay as Replay, game) };
    },
    // It holds nothing but memory, and stays whole for the console.
    retire: () => undefined,
    positionOf({ world }) {
      const { board, active, next, hold } = viewOf(world);
      return [board, (active?.piece ?? '') + next.join(''), hold ?? ''];
    },
    shatterOf({ world }) {
      const { board } = viewOf(world);
      const play = (): void =>
        void import('../pegs/shattered').then(({ playShattered }) => playShattered(board)).catch(reportLoadFailure);
      return board.length > 0 ? play : undefined;
    },
    // It is only ever given levels of its own game.
    loadLevels: async () => (await import('./levels')).blockLevels as unknown as GameLevels,
  };
}

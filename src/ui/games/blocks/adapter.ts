import type { Replay } from '../../../formats/replay';
import { actionsOf } from '../../../game/list-traits';
import { modeOfLeaderboard, rankedByOf } from '../../../game/ranking';
import { gameAtStart } from '../../../game/replay/playback';
import { leaderboardOfReplay } from '../../../game/replay/replay-leaderboard';
import { PIECE_MILESTONES } from '../../../game/replay/timeline';
import type { Simulation } from '../../../game/simulation';
import { viewOf } from '../../../game/view';
import { createBlockDisplay } from '../../../player/block-display';
import { COUNTDOWN_MS } from '../../../player/loop/ui-events';
import { TUNED_PREFIX } from '../../../rulesets/mode';
import { ruleOf } from '../../../rulesets/resolved-rules';
import type { Filing, PlayStyle } from '../../flows/filing';
import type { GameAdapter } from '../../flows/game-adapter';
import { setupOf } from '../../flows/game-setup';
import type { GameLevels } from '../../flows/levels/game-levels';
import { appearance } from '../../stores/appearance';
import { tunedModes } from '../../stores/modes';
import { reportLoadFailure } from '../../stores/notices';

/** What a recorded game was played as, whether or not this copy has its mode. */
function filingOf(replay: Replay, game: Simulation): Filing {
  const style = {
    mode: replay.mode,
    drops: (ruleOf(game, 'drops') ?? 'both') as PlayStyle['drops'],
    preview: ruleOf(game, 'previews') !== 0,
    startLevel: Number(ruleOf(game, 'startLevel') ?? 1),
  };
  if (replay.mode.startsWith(TUNED_PREFIX)) {
    const leaderboard = leaderboardOfReplay(replay, tunedModes.peek());
    return { style: { ...style, mode: modeOfLeaderboard(leaderboard.key) }, leaderboard };
  }
  const known = setupOf(style);
  return known.style.mode === replay.mode
    ? { style, leaderboard: known.leaderboard }
    : { style, leaderboard: { key: replay.mode, rankedBy: rankedByOf(replay.systems) } };
}

/** The falling-block game. */
export async function createAdapter(): Promise<GameAdapter> {
  return {
    display: await createBlockDisplay(appearance),
    turns: 'pieces',
    milestones: PIECE_MILESTONES,
    countdownMs: COUNTDOWN_MS,
    hasCoach: true,
    actionsOf,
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

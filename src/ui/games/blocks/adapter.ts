import type { Replay } from '../../../formats/replay';
import { PIECE_MILESTONES } from '../../../game/replay/milestones';
import { viewOf } from '../../../game/view';
import { createBlockDisplay } from '../../../player/block-display';
import { COUNTDOWN_MS } from '../../../player/loop/loop-view';
import type { GameAdapter } from '../../flows/game-adapter';
import type { GameLevels } from '../../flows/levels/game-levels';
import { appearance } from '../../stores/appearance';
import { reportLoadFailure } from '../../stores/notices';

/** The falling-block game. */
export async function createAdapter(): Promise<GameAdapter> {
  return {
    display: await createBlockDisplay(appearance),
    steps: 'pieces',
    milestones: PIECE_MILESTONES,
    countdownMs: COUNTDOWN_MS,
    hasCoach: true,
    open: async (replay) => (await import('./open-replay')).openReplay(replay as Replay),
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

import type { Replay } from '../../../formats/replay/replay';
import { createBlockDisplay } from '../../../player/block-display';
import { COUNTDOWN_MS } from '../../../player/loop/loop-view';
import { viewOf } from '../../../runtime/blocks/view';
import { PIECE_MILESTONES } from '../../../runtime/replay/milestones';
import type { GameLevels } from '../../levels/game-levels';
import type { GameAdapter } from '../../play/game-adapter';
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

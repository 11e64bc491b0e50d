import type { Signal } from '@preact/signals';
import { isFault } from '../../../bot/judge';
import type { Replay } from '../../../formats/replay/replay';
import type { Leaderboard } from '../../../runtime/leaderboards/ranking';
import type { FullReview } from '../../../runtime/review/review';

export interface ReviewedGame {
  readonly id: string;
  readonly replay: Replay;
  readonly leaderboard: Leaderboard;
  readonly review: FullReview;
  /** The piece that is being looked at. */
  readonly shown: Signal<number>;
}

/** The places of the three that cost most. Of a run of blunders, as ends a lost game, the first stands for the rest. */
export function worstPieces({ pieces }: FullReview): number[] {
  const costly = [...pieces.keys()].filter(
    (index) => pieces[index].grade === 'inaccuracy' || isFault(pieces[index].grade),
  );
  const followsBlunder = (index: number): number =>
    Number(pieces.slice(Math.max(index - 3, 0), index).some(({ grade }) => grade === 'blunder'));
  return costly.sort((a, b) => followsBlunder(a) - followsBlunder(b) || pieces[b].loss - pieces[a].loss).slice(0, 3);
}

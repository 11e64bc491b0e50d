import type { Signal } from '@preact/signals';
import { isFault } from '../../../bot/judge';
import type { Replay } from '../../../formats/replay';
import type { Leaderboard } from '../../../game/ranking';
import type { FullReview } from '../../../game/review/review';

export interface ReviewedGame {
  readonly id: string;
  readonly replay: Replay;
  readonly leaderboard: Leaderboard;
  readonly review: FullReview;
  /** The turn that is being looked at. */
  readonly shown: Signal<number>;
}

/** The places of the three that cost most. Of a run of blunders, as ends a lost game, the first stands for the rest. */
export function worstTurns({ turns }: FullReview): number[] {
  const costly = [...turns.keys()].filter(
    (index) => turns[index].grade === 'inaccuracy' || isFault(turns[index].grade),
  );
  const followsBlunder = (index: number): number =>
    Number(turns.slice(Math.max(index - 3, 0), index).some(({ grade }) => grade === 'blunder'));
  return costly.sort((a, b) => followsBlunder(a) - followsBlunder(b) || turns[b].loss - turns[a].loss).slice(0, 3);
}

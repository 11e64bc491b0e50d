import type { Signal } from '@preact/signals';
import type { RunningMatch } from '../../../game/match/match';
import type { GameDisplay } from '../../../player/game-display';
import type { GameLoop } from '../../../player/loop/game-loop';

/** A match in play. */
export interface ActiveMatch {
  /** That of its place in the history. */
  readonly id: string;
  readonly match: RunningMatch;
  /** The present round's, one for each board. */
  readonly loops: Signal<readonly GameLoop[]>;
  readonly displays: readonly GameDisplay[];
}

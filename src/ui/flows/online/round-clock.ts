import type { Simulation } from '../../../game/simulation';
import type { TimedEvent } from '../../../player/loop/game-loop';
import { COUNTDOWN_MS } from '../../../player/loop/ui-events';
import { ONLINE_COUNTDOWN_MS } from '../../../rules/online-limits';

/** What a board's loop knows of its online round. */
export interface RoundClock {
  /** Below 0 in the countdown. */
  readonly roundMs: (atMs?: number) => number;
  readonly isOver: () => boolean;
  /** Whether this board has won it. */
  readonly hasWon: () => boolean;
}

/** What happened longer ago, as behind a hidden tab, is not shown or sounded. */
const RECENT_MS = 500;

/** The longer countdown has the same three steps. */
export function countdownLeftOf({ roundMs, isOver }: RoundClock): number {
  return isOver() ? 0 : Math.min(Math.max(-roundMs() / ONLINE_COUNTDOWN_MS, 0), 1) * COUNTDOWN_MS;
}

/** Empties the list. */
export function recentEvents(events: TimedEvent[], { world }: Simulation): TimedEvent[] {
  return events.splice(0).filter(({ timeMs }) => world.clock.timeMs - timeMs < RECENT_MS);
}

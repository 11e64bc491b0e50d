import { CellsDestroyed, HardDropped, LinesCleared, SpinMade } from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { GameEnded } from '../loop/ui-events';

/** How far the well gives, in cells and degrees, before it springs back. */
export interface Nudge {
  readonly down: number;
  readonly turn: number;
  readonly ms: number;
}

/** The strongest that a frame's events call for. */
export function nudgeOf(events: readonly GameEvent[]): Nudge | null {
  const lines = Math.min(eventsOf(events, LinesCleared).flatMap(({ rows }) => rows).length, 4);
  if (eventsOf(events, GameEnded).some(({ isWon }) => !isWon)) return { down: 0.45, turn: 0.5, ms: 520 };
  if (eventsOf(events, SpinMade).length > 0) return { down: 0.1, turn: 0.7, ms: 340 };
  if (eventsOf(events, CellsDestroyed).length > 0) return { down: 0.3, turn: -0.3, ms: 300 };
  if (lines > 0) return { down: 0.1 + lines * 0.05, turn: 0, ms: 200 + lines * 30 };
  return eventsOf(events, HardDropped).length > 0 ? { down: 0.1, turn: 0, ms: 160 } : null;
}

import { LinesCleared, PieceLocked, PieceSpawned } from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';

/** The names of the events that end a turn and begin the next, and how much of a clear an event is, in lines. */
export interface Milestones {
  readonly ends: string;
  readonly begins: string;
  readonly linesOf: (event: GameEvent) => number;
}

export const PIECE_MILESTONES: Milestones = {
  ends: PieceLocked.name,
  begins: PieceSpawned.name,
  linesOf: (event) => eventsOf([event], LinesCleared).at(0)?.rows.length ?? 0,
};

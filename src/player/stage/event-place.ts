import type { FiredCue } from '../../engine/presentation/cues';
import { squaresOf, type Grid } from '../../geometry/grid';
import type { Pose } from '../../geometry/pose';
import type { Square } from '../../geometry/shapes';

/** The fields by which an event's data may say where it happened. */
export interface EventPlace extends Partial<Square> {
  readonly squares?: readonly Square[];
  /** Rows of the well, or with a `pose` how many it fell. */
  readonly rows?: readonly number[] | number;
  readonly pose?: Pose;
}

const rowsOfEvent = ({ rows }: EventPlace): readonly number[] => (typeof rows === 'object' ? rows : []);

/** Null if the data names no place. */
export function squaresOfPlace(place: EventPlace, grid: Grid): readonly Square[] | null {
  const { squares, pose, x, y } = place;
  if (squares ?? pose) return squares ?? squaresOf(grid, pose as Pose);
  if (x !== undefined && y !== undefined) return [{ x, y }];
  const rows = rowsOfEvent(place);
  return rows.length > 0
    ? rows.flatMap((row) => Array.from({ length: grid.width }, (_, column) => ({ x: column, y: row })))
    : null;
}

/** How far the well gives, in cells and degrees, before it springs back. */
export interface Nudge {
  readonly down: number;
  readonly turn: number;
  readonly ms: number;
}

function nudgeOfCue({ effect, data }: FiredCue): Nudge[] {
  const rows = Math.min(rowsOfEvent(data).length, 4);
  if ((effect === 'sweep' || effect === 'shake') && rows > 0)
    return [{ down: 0.1 + rows * 0.05, turn: 0, ms: 200 + rows * 30 }];
  if (effect === 'shake') return [{ down: 0.45, turn: 0.5, ms: 520 }];
  if (effect === 'rings') return [{ down: 0.1, turn: 0.7, ms: 340 }];
  if (effect === 'blast') return [{ down: 0.3, turn: -0.3, ms: 325 }];
  return effect === 'trail' ? [{ down: 0.1, turn: 0, ms: 160 }] : [];
}

/** The longest that a frame's cues call for. */
export function nudgeOf(cues: readonly FiredCue[]): Nudge | undefined {
  return cues.flatMap(nudgeOfCue).sort((a, b) => b.ms - a.ms)[0];
}

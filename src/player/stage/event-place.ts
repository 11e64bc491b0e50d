import { squaresOf, type Grid } from '../../rules/grid';
import type { Pose } from '../../rules/pose';
import type { Square } from '../../rules/shapes';

/** The fields by which an event's data may say where it happened. */
export interface EventPlace extends Partial<Square> {
  readonly squares?: readonly Square[];
  /** Rows of the well, or with a `pose` how many it fell. */
  readonly rows?: readonly number[] | number;
  readonly pose?: Pose;
}

export const rowsOfEvent = ({ rows }: EventPlace): readonly number[] => (typeof rows === 'object' ? rows : []);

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

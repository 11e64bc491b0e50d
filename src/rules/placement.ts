import type { Action } from './actions';
import { dropDistance, poseFits, stackHeight, type Grid } from './grid';
import { findTurn, type RotationSystem } from './kicks';
import { moved, squaresOf, type Pose } from './pose';

/** The El-Tetris weights. With them, a search of one piece plays for a very long time. */
const WEIGHTS = {
  landingHeight: -4.5,
  rowsCleared: 3.418,
  rowTransitions: -3.218,
  columnTransitions: -9.349,
  holes: -7.899,
  wells: -3.386,
};

const TURNS: readonly (readonly Action[])[] = [[], ['rotate-cw'], ['rotate-ccw'], ['rotate-cw', 'rotate-cw']];

interface Placement {
  /** The turns and shifts that take the piece above its place. */
  readonly keys: readonly Action[];
  /** Where it lands. */
  readonly pose: Pose;
  readonly worth: number;
}

/** The best place that a piece can reach by turning, shifting and dropping. Of equals, the one with the fewest keys. */
export function bestPlacement(grid: Grid, from: Pose, rotation: RotationSystem): Placement {
  let best: Placement = { keys: [], pose: from, worth: -Infinity };
  for (const turns of TURNS) {
    let turned: Pose | undefined = from;
    for (const turn of turns) turned &&= findTurn(grid, turned, turn === 'rotate-cw' ? 1 : 3, rotation)?.pose;
    if (!turned) continue;

    for (const [direction, shift] of [
      [-1, 'left'],
      [1, 'right'],
    ] as const) {
      for (let shifts = direction < 0 ? 0 : 1; ; shifts++) {
        const pose = moved(turned, direction * shifts, 0);
        if (!poseFits(grid, pose)) break;
        const landed = moved(pose, 0, -dropDistance(grid, pose));
        const worth = worthOf(grid, landed);
        if (worth < best.worth || (worth === best.worth && turns.length + shifts >= best.keys.length)) continue;
        best = { keys: [...turns, ...Array<Action>(shifts).fill(shift)], pose: landed, worth };
      }
    }
  }
  return best;
}

function worthOf(grid: Grid, landed: Pose): number {
  const full = (1 << grid.width) - 1;
  const squares = squaresOf(landed);
  const heights = squares.map(({ y }) => y);
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  const rows = grid.rows.slice(0, Math.max(stackHeight(grid), top + 1));
  for (const { x, y } of squares) rows[y] |= 1 << x;

  let [rowsCleared, rowTransitions, columnTransitions, holes, wells] = [0, 0, 0, 0, 0];
  let [above, covered] = [0, 0];
  const wellDepths = new Array<number>(grid.width).fill(0);
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y];
    if (row === full) {
      rowsCleared++;
      continue;
    }
    const walled = (row << 1) | 1 | (2 << grid.width);
    // Less the two of an empty row, so that the rows above the stack need no visit.
    rowTransitions += countBits((walled ^ (walled >> 1)) & ((full << 1) | 1)) - 2;
    columnTransitions += countBits(row ^ above);
    holes += countBits(covered & ~row);
    const inWell = ~row & walled & (walled >> 2);
    for (let x = 0; x < grid.width; x++) wells += wellDepths[x] = inWell & (1 << x) ? wellDepths[x] + 1 : 0;
    covered |= above = row;
  }
  columnTransitions += countBits(above ^ full);

  return (
    (WEIGHTS.landingHeight * (bottom + top)) / 2 +
    WEIGHTS.rowsCleared * rowsCleared +
    WEIGHTS.rowTransitions * rowTransitions +
    WEIGHTS.columnTransitions * columnTransitions +
    WEIGHTS.holes * holes +
    WEIGHTS.wells * wells
  );
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

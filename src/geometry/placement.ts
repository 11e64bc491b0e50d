import { countBits, fits, landingRow, stackHeight, WIDEST_SEARCHED, type Grid } from './grid';
import { moved, type Pose } from './pose';
import { MAX_SIDE, type Outline } from './shapes';
import type { Action } from './tables/actions';
import { findTurn } from './turns';

/** The El-Tetris weights. With them, a search of one piece plays for a very long time. */
const WEIGHTS = {
  landingHeight: -4.5,
  rowsCleared: 3.418,
  rowTransitions: -3.218,
  columnTransitions: -9.349,
  holes: -7.899,
  wells: -3.386,
};

const WAYS_TO_TURN: readonly (readonly Action[])[] = [[], ['rotate-cw'], ['rotate-ccw'], ['rotate-cw', 'rotate-cw']];

interface Placement {
  /** The turns and shifts that take the piece above its place. */
  readonly keys: readonly Action[];
  /** Where it lands. */
  readonly pose: Pose;
  readonly worth: number;
}

/** How far a piece's box can stick out of the well. */
const BOX_MARGIN = MAX_SIDE;

/** The autoplayer asks again before every key, and mostly of the same stack. This holds what is known of the last one. */
const lastStack = { width: 0, rows: new Int32Array(), worths: new Map<Outline, Map<number, number>>() };

function noteStack({ width, rows }: Grid): void {
  let isSame = width === lastStack.width && rows.length === lastStack.rows.length;
  for (let at = 0; isSame && at < rows.length; at++) isSame = rows[at] === lastStack.rows[at];
  if (isSame) return;
  Object.assign(lastStack, { width, rows: Int32Array.from(rows) });
  lastStack.worths.clear();
}

function knownWorths(outline: Outline): Map<number, number> {
  const known = lastStack.worths.get(outline) ?? new Map<number, number>();
  lastStack.worths.set(outline, known);
  return known;
}

/** The best place that a piece can reach by turning, shifting and dropping. Of equals, the one with the fewest keys. */
export function bestPlacement(grid: Grid, from: Pose): Placement {
  const height = stackHeight(grid);
  noteStack(grid);
  let best = { turns: WAYS_TO_TURN[0], shifts: 0, pose: from, worth: -Infinity };
  for (const turns of WAYS_TO_TURN) {
    let turned: Pose | undefined = from;
    for (const turn of turns) turned &&= findTurn(grid, turned, turn === 'rotate-cw' ? 1 : 3)?.pose;
    if (!turned) continue;
    const outline = grid.shapes[turned.kind].outlines[turned.rotation];
    const known = knownWorths(outline);
    const aboveStack = Math.min(turned.y, height - outline.bottom);
    for (let way = -1; way <= 1; way += 2) {
      for (let shifts = way < 0 ? 0 : 1; fits(grid, outline, turned.x + shifts, turned.y); shifts += way) {
        const y = landingRow(grid, outline, turned.x + shifts, aboveStack);
        const place = (y + BOX_MARGIN) * 256 + turned.x + shifts + BOX_MARGIN;
        let worth = known.get(place);
        if (worth === undefined) known.set(place, (worth = worthOf(grid, height, outline, turned.x + shifts, y)));
        const isShorter = turns.length + Math.abs(shifts) < best.turns.length + Math.abs(best.shifts);
        if (worth > best.worth || (worth === best.worth && isShorter))
          best = { turns, shifts, pose: moved(turned, shifts, y - turned.y), worth };
      }
    }
  }
  const { turns, shifts, pose, worth } = best;
  return { keys: [...turns, ...Array<Action>(Math.abs(shifts)).fill(shifts < 0 ? 'left' : 'right')], pose, worth };
}

/** How deep the well in each column is so far. It is used afresh by each call. */
const wellDepths = new Int32Array(WIDEST_SEARCHED);

/** Of the stack with a form added to it, row by row from the top. In a very wide well, the lowest place is the best. */
function worthOf(grid: Grid, height: number, outline: Outline, x: number, y: number): number {
  const full = (1 << grid.width) - 1;
  const [bottom, top] = [y + outline.bottom, y + outline.top];
  if (grid.width > WIDEST_SEARCHED) return -bottom - top;
  let rowsCleared = 0,
    rowTransitions = 0,
    columnTransitions = 0,
    holes = 0,
    wells = 0;
  let above = 0,
    covered = 0,
    wellsAbove = 0;
  for (let at = Math.max(height - 1, top); at >= 0; at--) {
    const added = at < bottom || at > top ? 0 : outline.rows[at - bottom];
    const row = grid.rows[at] | (added << (x + outline.left));
    if (row === full) {
      rowsCleared++;
      continue;
    }
    const walled = (row << 1) | 1 | (2 << grid.width);
    // Less the two of an empty row, so that the rows above the stack need no visit.
    rowTransitions += countBits((walled ^ (walled >> 1)) & ((full << 1) | 1)) - 2;
    columnTransitions += countBits(row ^ above);
    holes += countBits(covered & ~row);
    const inWell = ~row & walled & (walled >> 2) & full;
    for (let rest = inWell; rest !== 0; rest &= rest - 1) {
      const column = 31 - Math.clz32(rest & -rest);
      wells += wellDepths[column] = wellsAbove & rest & -rest ? wellDepths[column] + 1 : 1;
    }
    wellsAbove = inWell;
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

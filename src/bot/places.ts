// Finds every place that a piece can reach, a whole row of places at a time. A place is the bottom-left corner of the
// piece's outline, and bit x of a row's number stands for column x.
import { MAX_ROWS, poseFits, stackHeight, type Grid, type Offset } from '../geometry/grid';
import type { Pose } from '../geometry/pose';
import { usualKindOf } from '../geometry/shapes';
import { judgeAnySpin, judgeSpin, type Spin } from '../geometry/spins';
import type { Mobility } from './situation';

const T = usualKindOf('T');
const LAST_KICK = 4;
const ROTATIONS = [0, 1, 2, 3];

/** A turn that begins this far above the stack can't meet it. */
const CLEAR_AIR = 3;

const byRotationAndRow = (): Int32Array[] => ROTATIONS.map(() => new Int32Array(MAX_ROWS + 1));
const slid = (places: number, dx: number): number => (dx < 0 ? places >> -dx : places << dx);

interface Turning {
  readonly to: number;
  readonly offsets: readonly Offset[];
}

export class PlaceFinder {
  private readonly grid: Grid;
  private readonly mobility: Mobility;
  private readonly turnings = new Map<number, Turning[][]>();
  private readonly free = byRotationAndRow();
  private readonly reached = byRotationAndRow();
  /** Those from which the turns have been tried. */
  private readonly tried = byRotationAndRow();
  /** Those that a turn leads to, and of them those that its last kick does. */
  private readonly turned = byRotationAndRow();
  private readonly kicked = byRotationAndRow();
  private readonly told = byRotationAndRow();
  /** The rows that are searched. */
  private limit = 0;

  /** The grid's rows may change between one search and the next. */
  constructor(grid: Grid, mobility: Mobility) {
    this.grid = grid;
    this.mobility = mobility;
  }

  /** Whether the rotation has looked at the stack, so that the keys may reach fewer places than are found. */
  isUnsure = false;

  /** Visits each place where a piece that starts so can lock. */
  find(start: Pose, visit: (pose: Pose, spin: Spin) => void): void {
    const { grid, mobility, reached, free } = this;
    if (!poseFits(grid, start)) return;
    const { left, bottom } = grid.shapes[start.kind].outlines[start.rotation];
    const height = stackHeight(grid);
    const isInAir = start.y + bottom > height && !mobility.sinks;
    this.limit = Math.min((isInAir ? height : start.y + bottom) + CLEAR_AIR, grid.rowCount);
    this.markFree(start.kind);

    if (isInAir) for (const rotation of ROTATIONS) reached[rotation][this.limit] = -1;
    else reached[start.rotation][start.y + bottom] = 1 << (start.x + left);
    if (isInAir && !(mobility.tucks && hasOverhang(grid, height))) {
      for (const rotation of ROTATIONS)
        for (let y = this.limit - 1; y >= 0; y--) reached[rotation][y] = reached[rotation][y + 1] & free[rotation][y];
    } else {
      let changed = 0b1111;
      while (changed !== 0) {
        const rotation = 31 - Math.clz32(changed);
        this.slideAndFall(rotation);
        changed = (changed ^ (1 << rotation)) | this.turn(start.kind, rotation);
      }
    }
    this.tell(start.kind, visit);
  }

  private markFree(kind: number): void {
    const { width, rowCount, rows, shapes } = this.grid;
    for (const rotation of ROTATIONS) {
      const [{ left, right, bottom, top }, form] = [shapes[kind].outlines[rotation], shapes[kind].forms[rotation]];
      const inside = (1 << (width - right + left)) - 1;
      for (let y = 0; y <= this.limit; y++) {
        let taken = y + top - bottom < rowCount ? 0 : -1;
        for (let at = 0; at < form.length && taken !== -1; at++)
          taken |= rows[y + form[at].y - bottom] >> (form[at].x - left);
        this.free[rotation][y] = inside & ~taken;
        this.reached[rotation][y] = this.tried[rotation][y] = this.told[rotation][y] = 0;
        this.turned[rotation][y] = this.kicked[rotation][y] = 0;
      }
    }
  }

  private slideAndFall(rotation: number): void {
    const [reached, free] = [this.reached[rotation], this.free[rotation]];
    for (let y = this.limit - 1; y >= 0; y--) {
      const movable = this.movable(rotation, y);
      let places = reached[y] | (reached[y + 1] & free[y]);
      for (let before = 0; places !== before;) {
        before = places;
        places |= (((places & movable) << 1) | ((places & movable) >> 1)) & free[y];
      }
      reached[y] = places;
    }
  }

  /** The places of a row where the piece stays long enough for a key. */
  private movable(rotation: number, y: number): number {
    return this.mobility.sinks && y > 0 ? ~this.free[rotation][y - 1] : -1;
  }

  /** Returns the rotations that have gained places, as bits. */
  private turn(kind: number, from: number): number {
    const turnings = this.turningsOf(kind)[from];
    let changed = 0;
    for (let y = 0; y < this.limit; y++) {
      const untried = this.reached[from][y] & ~this.tried[from][y] & this.movable(from, y);
      if (untried === 0) continue;
      this.tried[from][y] |= untried;
      for (const { to, offsets } of turnings) {
        for (let kick = 0, left = untried; kick < offsets.length && left !== 0; kick++) {
          const dx = offsets[kick][0];
          const row = y + offsets[kick][1];
          if (row < 0) continue;
          if (row >= this.limit) break;
          const fitting = slid(left, dx) & this.free[to][row];
          if ((fitting & ~this.reached[to][row]) !== 0) changed |= 1 << to;
          this.reached[to][row] |= fitting;
          this.turned[to][row] |= fitting;
          if (kick === LAST_KICK && (from ^ to) !== 2) this.kicked[to][row] |= fitting;
          left &= ~slid(fitting, -dx);
        }
      }
    }
    return changed;
  }

  /** The kicks as they are in the open. A rotation that looks at the stack may allow fewer, which shows when the keys are sought. */
  private turningsOf(kind: number): Turning[][] {
    const known = this.turnings.get(kind);
    if (known) return known;
    const { letter, box, forms, outlines } = this.grid.shapes[kind];
    const turnings = ROTATIONS.map((from) =>
      this.mobility.turns.map((quarterTurns): Turning => {
        const to = (from + quarterTurns) % 4;
        const attempt = {
          letter,
          from,
          to,
          squares: () => [...forms[to]],
          middle: (box - 1) / 2,
          isFilled: () => !(this.isUnsure = true),
        };
        const [dx, dy] = [outlines[to].left - outlines[from].left, outlines[to].bottom - outlines[from].bottom];
        return { to, offsets: this.grid.kicks(attempt).map(([x, y]) => [x + dx, y + dy]) };
      }),
    );
    this.turnings.set(kind, turnings);
    return turnings;
  }

  private tell(kind: number, visit: (pose: Pose, spin: Spin) => void): void {
    const { outlines } = this.grid.shapes[kind];
    const { spinners } = this.mobility;
    const judge = spinners === 'all' ? judgeAnySpin : spinners === 'T' && kind === T ? judgeSpin : null;
    for (const rotation of ROTATIONS) {
      const { left, bottom, key } = outlines[rotation];
      const [free, told] = [this.free[rotation], this.told[outlines.findIndex((other) => other.key === key)]];
      for (let y = 0; y < this.limit; y++) {
        const resting = this.reached[rotation][y] & (y === 0 ? -1 : ~free[y - 1]);
        const wedged = judge ? resting & this.turned[rotation][y] & ~free[y + 1] : 0;
        for (let places = (resting & ~told[y]) | wedged; places !== 0; places &= places - 1) {
          const place = places & -places;
          const pose = { kind, rotation, x: 31 - Math.clz32(place) - left, y: y - bottom };
          const kick = this.kicked[rotation][y] & place ? LAST_KICK : 0;
          visit(pose, judge && wedged & place ? judge(this.grid, pose, 1, kick) : 'none');
        }
        told[y] |= resting;
      }
    }
  }
}

function hasOverhang({ rows }: Grid, height: number): boolean {
  for (let y = 1; y < height; y++) if (rows[y] & ~rows[y - 1]) return true;
  return false;
}

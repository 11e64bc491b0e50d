// Finds a perfect clear for a queue. What it learns of a field serves every later queue.

import { problem } from '../../formats/reading/problems';
import { countBits, lowestBit, type Grid } from '../../geometry/grid';
import { spawnPose, type Pose } from '../../geometry/pose';
import { PlaceFinder } from '../places';
import { routeTo, squaresKey } from '../route';
import { gridOfSituation, type Situation } from '../situation';
import {
  bitsOf,
  FieldMap,
  FLOOR,
  fullRowsIn,
  isSet,
  MOST_COLUMNS,
  MOST_LINES,
  spotsOf,
  withoutRow,
  type Bits,
  type Spot,
} from './field-bits';
import { isWithin, MOST_TILED, ONE_OF, plusOne, Tiling, type Counts } from './tiling';

const KINDS = 7;
const NO_PIECE = KINDS;

/** What a field counts for, in work. A set of pieces counts for one. */
const FIELD_WORK = 4;

interface Field extends Bits {
  /** Those that are still to be cleared, and the pieces that this takes. */
  readonly lines: number;
  readonly pieces: number;
  /** Null if it is too large to say. */
  readonly sets: readonly Counts[] | null;
  /** Has some of each kind that is in one of those. */
  readonly kinds: Counts;
  /** By kind, once they have been asked for. */
  readonly steps: (readonly Step[] | null)[];
  /** The queue that was last tried here, and a bit for each piece in the hold with which that failed. */
  triedBy: number;
  failedWith: number;
}

interface Step {
  readonly pose: Pose;
  readonly to: Field;
}

/** The orders of pieces that are known to clear, kind by kind. A whole one has its way. */
interface Orders {
  readonly next: (Orders | undefined)[];
  way?: Pose[];
}

export type Rules = Pick<Situation, 'well' | 'mobility'>;

export class PerfectClears {
  private readonly rules: Rules;
  private readonly grid: Grid & { rows: Int32Array };
  private readonly finder: PlaceFinder;
  private readonly spots: readonly (readonly Spot[])[];
  private readonly tiling: Tiling;
  private readonly fields = new FieldMap<Field>();
  private readonly start: Field;
  private readonly orders: Orders = { next: [] };
  private readonly mostWork: number;
  private work = 0;
  private tries = 0;

  private queue: readonly number[] = [];
  /** For each place in the queue, the pieces from there to the last that could be used. */
  private rests: Counts[] = [];
  private readonly way: Pose[] = [];

  /** `rows` are from the floor up. No queue has more than the `most` of a kind. Past `mostWork`, it throws. */
  constructor(rules: Rules, rows: readonly number[], lines: number, most: Counts, mostWork: number) {
    const { width } = rules.well;
    [this.rules, this.mostWork] = [rules, mostWork];
    this.grid = gridOfSituation({ well: rules.well, rows: [] });
    this.finder = new PlaceFinder(this.grid, rules.mobility);
    const shapes = this.grid.shapes.slice(0, KINDS);
    this.spots = shapes.map((shape, kind) => spotsOf(shape, kind, width, lines));
    this.tiling = new Tiling(shapes, width, lines, most);
    const squares = Array.from({ length: MOST_LINES * MOST_COLUMNS }, (_, at) => ({
      x: at % MOST_COLUMNS,
      y: Math.floor(at / MOST_COLUMNS),
    }));
    const filled = squares.filter(({ x, y }) => x >= width || y >= lines || ((rows.at(y) ?? 0) >> x) & 1);
    const { left, right } = bitsOf(filled);
    this.start = this.fieldOf(left, right, lines, (squares.length - filled.length) / 4);
  }

  /** The places of the pieces, each in the well as it then is, or null if there is no way. With `mayHold`, the first piece can wait. */
  solve(pieces: readonly number[], mayHold: boolean, firstWaits = false): Pose[] | null {
    const held = mayHold ? pieces[0] : NO_PIECE;

    const queue = (this.queue = pieces.slice(Number(mayHold), Number(mayHold) + this.start.pieces));
    // With the hold, one order serves dozens of queues.
    const known = firstWaits ? null : this.recall(this.orders, held, 0);
    if (known) return known;
    this.rests = [0];
    for (const kind of queue.toReversed()) this.rests.unshift(plusOne(this.rests[0], kind));
    this.tries++;
    this.way.length = 0;
    const isFound = firstWaits ? this.place(this.start, queue[0], held, 1) : this.search(this.start, held, 0);
    if (!isFound) return null;
    const way = this.way.toReversed();
    return (way.reduce<Orders>((orders, { kind }) => (orders.next[kind] ??= { next: [] }), this.orders).way = way);
  }

  private recall(orders: Orders | undefined, held: number, at: number): Pose[] | undefined {
    if (!orders || orders.way) return orders?.way;
    const next = at < this.queue.length ? this.queue[at] : NO_PIECE;
    return this.recall(orders.next[held], next, at + 1) ?? this.recall(orders.next[next], held, at + 1);
  }

  private search(field: Field, held: number, at: number): boolean {
    if (field.pieces === 0) return true;
    if (field.triedBy !== this.tries) [field.triedBy, field.failedWith] = [this.tries, 0];
    if (field.failedWith & (1 << held)) return false;
    field.failedWith |= 1 << held;
    const rest = this.rests.at(at) ?? 0;
    if (field.sets && !hasOneWithin(field.sets, held === NO_PIECE ? rest : plusOne(rest, held))) return false;
    const next = at < this.queue.length ? this.queue[at] : NO_PIECE;
    return this.place(field, held, next, at + 1) || (next !== held && this.place(field, next, held, at + 1));
  }

  private place(field: Field, kind: number, held: number, at: number): boolean {
    if (kind === NO_PIECE || !(field.kinds & (7 * ONE_OF[kind]))) return false;
    for (const { pose, to } of (field.steps[kind] ??= this.stepsFrom(field, kind))) {
      if (!this.search(to, held, at)) continue;
      this.way.push(pose);
      return true;
    }
    return false;
  }

  private stepsFrom(field: Field, kind: number): Step[] {
    if (this.work + this.tiling.size > this.mostWork) throw problem('tooHardToSolve');
    const { left, right, lines, pieces } = field;
    const inField = FLOOR * ((1 << lines) - 1);
    const steps: Step[] = [];
    let reached: Set<number> | undefined;
    for (const spot of this.spots[kind]) {
      const { under, over, pose } = spot;
      if (spot.left & left || spot.right & right || !(spot.isOnFloor || under.left & left || under.right & right))
        continue;
      if (pieces > MOST_TILED + 1 && isSplit(left | spot.left, right | spot.right)) continue;
      const to = this.fieldOf(left | spot.left, right | spot.right, lines, pieces - 1);
      if (to.sets?.length === 0) continue;
      const isOpen = (((over.left & left) | (over.right & right)) & inField) === 0;
      if (isOpen || (reached ??= this.reachedIn(field, kind)).has(squaresKey(this.grid, pose)))
        steps.push({ pose, to });
    }
    return steps;
  }

  private reachedIn(field: Field, kind: number): Set<number> {
    const { grid, rules } = this;
    for (let y = 0; y < MOST_LINES; y++) {
      grid.rows[y] = 0;
      for (let x = 0; x < grid.width && y < field.lines; x++) grid.rows[y] |= Number(isSet(field, x, y)) << x;
    }
    const [reached, from] = [new Set<number>(), spawnPose(grid.shapes, kind, rules.well)];
    this.finder.find(from, (pose) => {
      if (!this.finder.isUnsure || routeTo(grid, rules.mobility, from, { pose, spin: 'none' }))
        reached.add(squaresKey(grid, pose));
    });
    return reached;
  }

  /** Once its full rows have gone. */
  private fieldOf(left: number, right: number, lines: number, pieces: number): Field {
    for (let full; (full = fullRowsIn(left, right) & ((1 << lines) - 1)); lines--) {
      const row = lowestBit(full);
      [left, right] = [withoutRow(left, row), withoutRow(right, row)];
    }
    let field = this.fields.get(left, right);
    if (!field) {
      const sets = pieces > MOST_TILED ? null : this.tiling.setsFor(left, right);
      field = {
        left,
        right,
        lines,
        pieces,
        sets,
        kinds: sets?.reduce((all, counts) => all | counts, 0) ?? -1,
        steps: [null, null, null, null, null, null, null],
        triedBy: 0,
        failedWith: 0,
      };
      this.fields.add(left, right, field);
      this.work += FIELD_WORK;
    }
    return field;
  }
}

function hasOneWithin(sets: readonly Counts[], most: Counts): boolean {
  for (let at = 0; at < sets.length; at++) if (isWithin(sets[at], most)) return true;
  return false;
}

/** Whether two columns make a wall between them, with no whole number of pieces to the left of it. */
function isSplit(left: number, right: number): boolean {
  const columnOf = (x: number): number => ((x < 5 ? left : right) >> ((x % 5) * MOST_LINES)) & 63;
  for (let x = 0, empty = 0; x < MOST_COLUMNS - 1; x++) {
    empty += MOST_LINES - countBits(columnOf(x));
    if (empty % 4 !== 0 && (columnOf(x) | columnOf(x + 1)) === 63) return true;
  }
  return false;
}

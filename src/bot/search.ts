// A beam search: each piece in turn is tried in all its places on the best stacks so far.
import { stackHeight } from '../geometry/grid';
import type { Pose } from '../geometry/pose';
import { usualKindOf } from '../geometry/shapes';
import type { Spin } from '../geometry/spins';
import { isHard, linesOf } from '../geometry/tables/attack';
import { judgeStack, type Weights } from './evaluate';
import { PlaceFinder } from './places';
import { entryPose, gridOfSituation, type Move, type Situation } from './situation';
import { buriedRows, copyInto, lockInto, type Stack } from './stack';

/** Keeps the best few of many. Of those with one hash, only the best counts. */
class Beam<T extends { readonly value: number; readonly hash: number }> {
  private readonly width: number;
  private items: T[] = [];
  private least = -Infinity;

  constructor(width: number) {
    this.width = width;
  }

  wants(value: number): boolean {
    return value > this.least;
  }

  add(item: T): void {
    if (this.items.push(item) > this.width * 3) this.best();
  }

  /** Best first. */
  best(): T[] {
    const seen = new Set<number>();
    this.items = this.items
      .sort((a, b) => b.value - a.value)
      .filter(({ hash }) => seen.size < this.width && !seen.has(hash) && seen.add(hash));
    if (this.items.length === this.width) this.least = this.items[this.width - 1].value;
    return this.items;
  }
}

/** How many pieces are placed, and how many stacks are kept after each. Their product is the work that a move takes. */
export interface Effort {
  readonly depth: number;
  readonly width: number;
  /** Whether a perfect clear counts only as the very next move. A person can't be asked to see further. */
  readonly overlooksPerfectClears?: boolean;
  readonly secondOpinion?: SecondOpinion;
}

/** A slower and better judge, which chooses among the stacks that the weights like best. */
export interface SecondOpinion {
  /** How many it is shown for each that is kept. */
  readonly shortlist: number;
  /** The share of its worth that each stack on the way adds to a plan's, since garbage may cut the plan short there. */
  readonly caution: number;
  /** The worth of a plan that has sent so many lines. It may use the stack up. */
  readonly judge: (stack: Stack, outlook: Outlook, coming: readonly number[], sent: number) => number;
}

/** What a player has besides the stack. */
export interface Outlook {
  readonly spare: number | undefined;
  readonly clears: number;
  readonly hardClears: number;
}

/** Some moves in a row, with the rows that each clears, and what the search takes them to be worth. */
export interface Plan {
  readonly moves: readonly (Move & { readonly lines: number })[];
  readonly value: number;
  /** The rows of waiting garbage that enter meanwhile. */
  readonly raised: number;
}

/** A plan in the making. */
interface Line extends Outlook {
  readonly moves: Plan['moves'];
  /** Its stack is these rows with its last move locked into them. That is done only for lines that are kept. */
  readonly rows: readonly number[];
  readonly sent: number;
  /** What a second opinion has added for the stacks on the way. */
  readonly bonus: number;
  readonly pending: number;
  /** The garbage that has entered. Its holes can't be known, so it only takes room. */
  readonly raised: number;
  /** What its moves have earned, and that with what its stack is worth. */
  readonly earned: number;
  readonly value: number;
  readonly hash: number;
  /** Whether it has topped out for certain. With a blocked entrance, some pieces may still come in. */
  readonly isOver: boolean;
}

const T = usualKindOf('T');
export const FATAL = -1e6;
const MOST_AT_ONE_LOCK = 8;

/** So that there is another, if the keys can't reach the best. */
const FEWEST_FIRST_MOVES = 40;

/** The best plans that begin with different moves, best first. With `first`, they all begin with that. */
export function search(situation: Situation, effort: Effort, weights: Weights, first?: Move): Plan[] {
  const { well, mobility, table, piece, next, hold, canHold, clears, hardClears, pending } = situation;
  const { depth, width, secondOpinion } = effort;
  const grid = gridOfSituation(situation);
  const finder = new PlaceFinder(grid, mobility);
  const before: Stack = { rows: grid.rows, width: well.width, height: stackHeight(grid) };
  const after: Stack = { rows: new Int32Array(grid.rowCount + 1), width: well.width, height: 0 };
  const entrance = 0b1111 << ((well.width - 4) >> 1);
  let beam = new Beam<Line>(1);

  function place(line: Line, rows: readonly number[], pose: Pose, spin: Spin, spare: number | undefined): void {
    copyInto(after, rows, rows.length);
    const lines = lockInto(after, grid.shapes[pose.kind], pose);
    let { earned, sent, hardClears, pending, raised } = line;
    if (lines > 0) {
      const allClear = after.height === 0 && !(effort.overlooksPerfectClears && line.moves.length > 0);
      const clear = { lines, spin, allClear, combo: line.clears, b2b: hardClears };
      const attack = linesOf(clear, table);
      hardClears = isHard(clear, table) ? hardClears + 1 : 0;
      earned += weights.attack * attack + worthOfClear(lines, spin, weights);
      sent += attack;
      pending = Math.max(pending - attack, 0);
    } else {
      raised += Math.min(pending, MOST_AT_ONE_LOCK);
      pending = Math.max(pending - MOST_AT_ONE_LOCK, 0);
    }
    if (weights.newHole !== 0 && buriedRows(after) > buriedRows(before)) earned += weights.newHole;
    if (pose.kind === T && !(lines > 0 && spin === 'full')) earned += weights.wastedT;
    const room = well.height - raised;
    const locksOut = lines === 0 && pose.y + grid.shapes[pose.kind].outlines[pose.rotation].bottom >= well.height;
    const isPushedOut = after.height + raised > grid.rowCount;
    const isOver = locksOut || isPushedOut || room < 0;
    if (isOver || (after.rows[room] | after.rows[room + 1]) & entrance) earned += FATAL;

    let hash = (spare ?? 0) * 4 + Number(hardClears > 0) * 2 + Number(lines > 0);
    for (let y = 0; y < after.height; y++) hash = Math.imul(hash ^ (hash >>> 15) ^ after.rows[y], 0x2c1b3c6d);
    const kept = (hardClears > 0 ? weights.chain : 0) + (spare === T ? weights.heldT : 0);
    const value = earned + kept + judgeStack(after, room - pending, weights);
    if (!beam.wants(value)) return;
    const [moves, clears] = [[...line.moves, { pose, spin, lines }], lines > 0 ? line.clears + 1 : 0];
    const { bonus } = line;
    beam.add({ moves, rows, spare, clears, hardClears, sent, bonus, pending, raised, earned, value, hash, isOver });
  }

  function build(stack: Stack, { rows, moves }: Line): Stack {
    const last = moves.at(-1)?.pose;
    copyInto(stack, rows, rows.length);
    if (last) lockInto(stack, grid.shapes[last.kind], last);
    return stack;
  }

  /** What follows a line starts from its new value. */
  function rejudged(line: Line, { judge, caution }: SecondOpinion, coming: readonly number[]): Line {
    if (line.value < FATAL / 2) return line;
    const worth = judge(build(after, line), line, coming, line.sent);
    const value = worth + line.bonus;
    return { ...line, value, bonus: line.bonus + caution * worth, earned: line.earned + value - line.value };
  }

  // With nothing held, the next piece is as good as held: either way, the choice is of these two.
  const [spare, ...queue] = !canHold ? [undefined, ...next] : hold === null ? next : [hold, ...next];
  const rows = situation.rows.slice(0, before.height);
  const noughts = { sent: 0, bonus: 0, raised: 0, earned: 0, value: 0, hash: 0 };
  let lines: Line[] = [{ moves: [], rows, spare, clears, hardClears, pending, isOver: false, ...noughts }];
  let plans: Plan[] = [];

  for (const [ply, kind] of ([piece.kind, ...queue].slice(0, depth) as number[]).entries()) {
    beam = new Beam(Math.max(width * (secondOpinion?.shortlist ?? 1), ply === 0 ? FEWEST_FIRST_MOVES : 0));
    for (const line of lines.filter(({ isOver }) => !isOver).slice(0, width)) {
      build(before, line);
      const rows = Array.from(before.rows.subarray(0, before.height));
      const visit = (pose: Pose, spin: Spin): void =>
        place(line, rows, pose, spin, pose.kind === kind ? line.spare : kind);
      if (ply === 0 && first) {
        visit(first.pose, first.spin);
        continue;
      }
      finder.find(ply === 0 ? piece : entryPose(grid, well, kind), visit);
      if (line.spare !== undefined && line.spare !== kind) finder.find(entryPose(grid, well, line.spare), visit);
    }
    lines = beam.best();
    if (secondOpinion) {
      const coming = queue.slice(ply) as number[];
      lines = lines.map((line) => rejudged(line, secondOpinion, coming)).sort((a, b) => b.value - a.value);
    }
    plans = [...lines, ...plans];
  }
  const begun = new Set<Move>();
  return plans.filter(({ moves: [move] }) => !begun.has(move) && begun.add(move));
}

function worthOfClear(lines: number, spin: Spin, weights: Weights): number {
  if (spin === 'mini') return weights.mini;
  if (spin === 'full') return lines === 1 ? weights.spinSingle : lines === 2 ? weights.spinDouble : weights.spinTriple;
  return lines === 1 ? weights.single : lines === 2 ? weights.double : lines === 3 ? weights.triple : weights.quad;
}

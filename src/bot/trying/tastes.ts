// What the bot likes in a stack and in a move, beside what the game pays for. There is one taste for wells where rows clear, and one
// for all others. A row that is cleared in the best way is worth about 300.
import { Color, Locked } from '../../components/cell';
import { Pieces } from '../../components/resources';
import { World } from '../../engine/world';
import { cellsBySquare, gridOf } from '../../entities/grid-index';
import { stackHeightOf } from '../../entities/rows';
import type { Pose } from '../../geometry/pose';
import { GREY, usualKindOf } from '../../geometry/shapes';
import type { Spin } from '../../geometry/spins';
import { judgeStack, NEW_HOLE, TUNED, weightsFor, WITHOUT_SPINS } from '../evaluate';
import { PlaceFinder } from '../places';
import { dropsOf } from '../route';
import { FATAL } from '../search';
import { gridOfSituation, type Move, type Situation } from '../situation';
import { buriedRows, copyInto, lockInto, type Stack } from '../stack';
import { payoffOf, type Payoffs, type Want } from './payoffs';

/** What a try has brought. */
export interface Yield {
  readonly gain: number;
  readonly lines: number;
  readonly spin: Spin;
  /** The cells that have gone. */
  readonly removed: number;
  readonly kind: number;
}

export interface Taste {
  /** Each move of a piece, with a guess at what it would be worth in all. */
  readonly movesOf: (world: World, from: Pose) => { move: Move; guess: number }[];
  readonly ofStack: (world: World) => number;
  /** `leastGain` is the smallest that any try has brought. */
  readonly ofYield: (made: Yield, ply: number, leastGain: number) => number;
}

export const ROW_WORTH = 300;

export function tasteForRows(situation: Situation, payoffs: Payoffs, { race }: Want): Taste {
  const { well, mobility, pending } = situation;
  const rateOf = (lines: number, spin: Spin): number => payoffOf(payoffs, lines, spin) / lines;
  const plain = [1, 2, 3, 4].map((lines) => rateOf(lines, 'none'));
  const ofSpin = mobility.spinners === 'none' || !mobility.tucks ? 0 : rateOf(2, 'full');
  const best = Math.max(...plain, ofSpin, 0);
  const savesUp = plain[0] < 0.8 * best;
  const building = {
    ...TUNED.building,
    ...(ofSpin < Math.max(...plain, Number.MIN_VALUE) * 1.1 && { ...WITHOUT_SPINS, newHole: NEW_HOLE }),
    ...(plain[3] < 0.3 * best && { wellDepth: 0 }),
  };
  const weights = savesUp
    ? weightsFor(
        { ...situation, aim: 'score', mobility: { ...mobility, spinners: 'T' } },
        { building, digging: TUNED.digging },
      )
    : TUNED.digging;
  const rowCost = weights === building ? ROW_WORTH : 0;

  function ofYield({ gain, lines, spin, kind }: Yield, _ply: number, leastGain: number): number {
    const unit = best || leastGain;
    const paid = race ? Math.max(payoffOf(payoffs, lines, spin), 0) : gain;
    const wasted = kind === usualKindOf('T') && !(lines > 0 && spin === 'full') ? weights.wastedT : 0;
    return ((savesUp ? 2 : 0.5) * ROW_WORTH * paid) / unit - rowCost * lines + wasted;
  }
  const ofRows = (stack: Stack): number =>
    weights.newHole * buriedRows(stack) + judgeStack(stack, well.height - pending, weights);
  return tasteOfRows(situation, ofRows, ofYield, payoffs);
}

/** It guesses what each move would bring by the usual way that rows clear. */
export function tasteOfRows(
  situation: Situation,
  ofRows: (stack: Stack) => number,
  ofYield: Taste['ofYield'],
  payoffs: Payoffs = {},
): Taste {
  const { well, mobility } = situation;
  const grid = gridOfSituation(situation);
  const finder = new PlaceFinder(grid, mobility);
  const stack: Stack = { rows: new Int32Array(grid.rowCount + 1), width: well.width, height: 0 };
  return {
    ofYield,
    ofStack(world) {
      copyInto(stack, gridOf(world).rows, stackHeightOf(world));
      return ofRows(stack);
    },
    movesOf(world, from) {
      grid.rows.set(gridOf(world).rows);
      const moves = mobility.stride ? dropsOf(grid, mobility, from) : [];
      if (!mobility.stride) finder.find(from, (pose, spin) => moves.push({ pose, spin }));
      const height = stackHeightOf(world);
      return moves.map((move) => {
        copyInto(stack, grid.rows, height);
        const lines = lockInto(stack, grid.shapes[from.kind], move.pose);
        const gain = payoffOf(payoffs, lines, move.spin);
        const made = { gain, lines, spin: move.spin, removed: 0, kind: from.kind };
        return { move, guess: (gain === -Infinity ? FATAL : ofYield(made, 0, Infinity)) + ofRows(stack) };
      });
    },
  };
}

/** Below this share of the well, cells of a colour are kept for a longer chain. */
const SAVING_SHARE = 0.58;

export function tasteForCells(situation: Situation, start: World, looksAhead: () => boolean): Taste {
  const { well, mobility, piece, pending } = situation;
  const { width, height, colors } = well;
  const pieceCells = start.get(Pieces).shapes[piece.kind].forms[0].length;
  const side = Math.max(Math.sqrt(pieceCells / 4), 1);
  const savesUp = colors !== undefined && pending === 0 && start.all(Locked).length < SAVING_SHARE * width * height;
  return {
    movesOf: (world, from) =>
      // Where only some can be tried, they are spread over the well.
      dropsOf(gridOf(world), mobility, from).map((move, at) => ({ move, guess: -((at * 0.618) % 1) })),
    ofYield({ gain, removed }, ply, leastGain) {
      const isEarly = ply === 0 && savesUp && removed > 0 && looksAhead();
      const size = Math.sign(gain) * Math.log2(1 + Math.abs(gain) / leastGain);
      return (
        (removed <= 0 ? 0.2 : pieceCells > width ? 15 : 5) * ROW_WORTH * size * 0.9 ** ply -
        (isEarly ? 30 * ROW_WORTH : 0)
      );
    },
    ofStack(world) {
      const cells = cellsBySquare(world);
      const top = stackHeightOf(world);
      const heights = new Int32Array(width);
      let [value, count] = [0, 0];
      for (let square = 0; square < top * width; square++) {
        if (cells[square] === 0) continue;
        heights[square % width] = Math.floor(square / width) + 1;
        count++;
      }
      for (let x = 0; x < width; x++) {
        const nearness = 2 - Math.abs(2 * x - width + 1) / width;
        value -= ((20_000 * nearness) / width) * Math.max(heights[x] / height - 0.6, 0) ** 2 * 4;
        if (x > 0) value -= (12 * (heights[x] - heights[x - 1]) ** 2) / side ** 3 / (colors ? 3 : 1);
        count -= heights[x];
      }
      return value + (ROW_WORTH * count) / side ** 2 + (colors ? ofColors(world, top, heights, pieceCells) : 0);
    },
  };
}

/** Cells of one colour are better together. Where one piece has cells enough to cross the well, what counts is how far each colour reaches at the surface. */
function ofColors(world: World, top: number, heights: Int32Array, pieceCells: number): number {
  const { kind } = world.store(Color);
  const width = heights.length;
  const reaches = new Map<number, Uint8Array>();
  const unseen = cellsBySquare(world).slice(0, top * width);
  let value = 0;
  for (let first = 0; first < unseen.length; first++) {
    const color = kind[unseen[first]];
    if (unseen[first] === 0 || color === GREY) continue;
    const group = [first];
    let [left, right] = [width, -1];
    unseen[first] = 0;
    for (const square of group) {
      const x = square % width;
      if (x === 0 || x === width - 1 || square >= (heights[x] - 1) * width)
        [left, right] = [Math.min(left, x), Math.max(right, x)];
      for (const next of [x > 0 ? square - 1 : -1, x < width - 1 ? square + 1 : -1, square - width, square + width]) {
        if (!unseen[next] || kind[unseen[next]] !== color) continue;
        unseen[next] = 0;
        group.push(next);
      }
    }
    value += 40 * Math.min(group.length / pieceCells, 6) ** 2;
    reaches.set(color, (reaches.get(color) ?? new Uint8Array(width)).fill(1, left, right + 1));
  }
  if (pieceCells <= width) return value;
  const shares = Array.from(reaches.values(), (reach) => reach.reduce((sum, each) => sum + each) / width);
  return shares.reduce((sum, share) => sum + 10 * ROW_WORTH * share ** 4, 0);
}

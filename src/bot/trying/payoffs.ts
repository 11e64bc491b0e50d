// What each kind of clear is worth in a game, learnt by staging it on the copy.
import { Pieces, Well } from '../../components/resources';
import { World } from '../../engine/world';
import { copyWorld, type WorldCopy } from '../../engine/world-copy';
import { addBoard, removeRows } from '../../entities/boards';
import { createPiece, removePiece } from '../../entities/piece';
import { usualKindOf } from '../../geometry/shapes';
import type { Spin } from '../../geometry/spins';
import type { Move } from '../situation';
import { Tries } from './tries';

/** What the bot wants: a figure to grow, or a race that clears can win. */
export interface Want {
  readonly race?: Payoffs;
  /** How many pieces in a row must clear, in a race that is won so. */
  readonly run?: number;
  readonly figure: (world: World) => number;
}

/** For each kind of clear, what it brings: the figure, or in a race its share of the win. A loss is −Infinity. */
export type Payoffs = Partial<Record<Spin, readonly number[]>>;

/** A race is tried for this many clears of one kind. */
const MOST_REPEATS = 40;

interface Stage {
  readonly rows: readonly string[];
  readonly move: Move;
}

function stagesIn(world: World): Partial<Record<Spin, Stage[]>> {
  const { width } = world.get(Well);
  const at = (letter: string, rotation: number, y: number, spin: Spin): Move => {
    const kind = usualKindOf(letter);
    const { left, bottom } = world.get(Pieces).shapes[kind].outlines[rotation];
    return { pose: { kind, rotation, x: 0 - left, y: y - bottom }, spin };
  };
  const filled = (start: string): string => start.padEnd(width, 'X');
  // A cell is left over, so that none is a perfect clear.
  const spare = 'X'.padStart(width, '.');
  const roof = 'X'.padEnd(width, '.');
  return {
    none: [1, 2, 3, 4].map((lines) => ({
      rows: [spare, ...Array<string>(lines).fill(filled('.'))],
      move: at('I', 1, 0, 'none'),
    })),
    full: [
      { rows: [roof, filled('...'), filled('X.X.')], move: at('T', 2, 0, 'full') },
      { rows: [roof, filled('...'), filled('X.')], move: at('T', 2, 0, 'full') },
    ],
  };
}

/** The game goes on from there. */
function play(tries: Tries, { rows, move }: Stage): boolean {
  const [{ world }, piece] = [tries.game, tries.piece];
  if (piece === undefined) return false;
  removePiece(world, piece);
  removeRows(world);
  addBoard(world, rows);
  createPiece(world, move.pose, tries.player);
  return tries.place(move);
}

/** Stages each kind of clear from the same start, and leaves the game as the last one did. */
function eachClear(
  tries: Tries,
  start: WorldCopy,
  payoffOf: (stage: Stage, spin: Spin, place: number) => number,
): Payoffs {
  const staged = Object.entries(stagesIn(tries.game.world)) as [Spin, Stage[]][];
  return Object.fromEntries(
    staged.map(([spin, stages]) => [
      spin,
      stages.map((stage, place) => {
        tries.goBack(start);
        return payoffOf(stage, spin, place);
      }),
    ]),
  );
}

/** What share of the win each kind of clear is, if it is made over and over. It is learnt once, on a game that has just begun. */
export function learnRace(tries: Tries): Payoffs {
  const { world } = tries.game;
  return eachClear(tries, copyWorld(world), (stage) => {
    let count = 1;
    while (play(tries, stage) && count < MOST_REPEATS) count++;
    return world.clock.status === 'won' ? 1 / count : 0;
  });
}

/** So many singles win a race. It is won by a run if one piece between them, which clears nothing, spoils that. */
export function isWonByRun(tries: Tries, singles: number): boolean {
  const [single] = stagesIn(tries.game.world).none ?? [];
  const stages = Array<Stage>(singles)
    .fill(single)
    .toSpliced(-1, 0, { ...single, rows: [] });
  stages.every((stage) => play(tries, stage));
  return singles > 1 && tries.game.world.clock.status !== 'won';
}

/** As the game stands, since its rules may change as it goes. */
export function learnPayoffs(tries: Tries, start: WorldCopy, { race, figure }: Want): Payoffs {
  const { world } = tries.game;
  return eachClear(tries, start, (stage, spin, place) => {
    const before = figure(world);
    play(tries, stage);
    return world.clock.status === 'lost' ? -Infinity : (race?.[spin]?.[place] ?? figure(world) - before);
  });
}

/** One that was not staged goes by the nearest that was. */
export function payoffOf(payoffs: Payoffs, lines: number, spin: Spin): number {
  const known = payoffs[spin === 'full' ? spin : 'none'] ?? [];
  const nearest = Math.min(lines, known.length);
  return nearest === 0 ? 0 : (known[nearest - 1] * lines) / nearest;
}

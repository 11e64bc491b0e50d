import { Target } from '../../components/progress';
import { Pieces, Queue, Well } from '../../components/resources';
import { checkKeys, checkParam, quote, refusal } from '../../engine/params';
import type { World } from '../../engine/world';
import { addCell } from '../../entities/cell';
import { cellAt, gridOf } from '../../entities/grid-index';
import { createPiece } from '../../entities/piece';
import { lettersPerPiece } from '../../entities/queue';
import { poseFits, squaresOf } from '../../geometry/grid';
import { kindIn } from '../../pieces/piece-table';
import { checkPieceLetters } from '../../rulesets/resolve-well';
import type { GameStart } from './options';
import { pieceViewOf } from './view';

const MAX_QUEUE = 100_000;

/** Puts the `board`, `queue` and `active` options into a new world. */
export function setStartingPosition(world: World, { board = [], targets = [], queue = '', active }: GameStart): void {
  placeBoard(world, board);
  markTargets(world, targets);
  if (typeof queue === 'string' && queue.length > MAX_QUEUE) {
    throw refusal("queue's length", `at most ${MAX_QUEUE}`, queue.length);
  }
  const pieces = checkPieceLetters('queue', queue, world.get(Well));
  world.eachPlayer(() => (world.get(Queue).pieces = pieces));
  if (active !== undefined) placePiece(world, active);
}

function placeBoard(world: World, board: unknown): void {
  const { width, rowCount } = gridOf(world);
  const { letters } = world.get(Pieces);
  if (!Array.isArray(board)) throw refusal('board', 'a list of rows, top row first', board);
  if (board.length > rowCount) throw refusal("board's height", `at most ${rowCount} rows`, board.length);

  for (const [index, row] of (board as unknown[]).entries()) {
    const name = `board[${index}]`;
    if (typeof row !== 'string' || row.length !== width) throw refusal(name, `text of ${width} squares`, row);
    for (const [x, letter] of Array.from(row).entries()) {
      if (letter === '.') continue;
      if (!letters.includes(letter)) throw refusal(`${name}[${x}]`, `"." or one of ${letters}`, letter);
      addCell(world, x, board.length - 1 - index, letter);
    }
  }
}

function markTargets(world: World, targets: unknown): void {
  if (!Array.isArray(targets)) throw refusal('targets', 'a list of rows, top row first', targets);
  for (const [index, row] of (targets as unknown[]).entries()) {
    const bad = (): Error => refusal(`targets[${index}]`, '"*" on cells of the board, and "." elsewhere', row);
    if (typeof row !== 'string' || /[^.*]/.test(row)) throw bad();
    for (const { index: x } of row.matchAll(/\*/g)) {
      const cell = cellAt(world, x, targets.length - 1 - index);
      if (cell === null) throw bad();
      world.add(cell, Target);
    }
  }
}

function placePiece(world: World, active: unknown): void {
  const {
    piece,
    rotation: given,
    cells,
    colors,
  } = checkKeys('active', active, ['piece', 'rotation', 'cells', 'colors']);
  const letter = checkPieceLetters('active.piece', piece, world.get(Well));
  if (letter.length !== lettersPerPiece(world))
    throw refusal('active.piece', world.get(Well).colors ? 'one piece' : 'one letter', piece);
  const rotation = Number(checkParam('active.rotation', { default: 0, min: 0, max: 3 }, given));
  const kind = kindIn(world.get(Pieces), letter);
  const form = world.get(Pieces).shapes[kind].forms[rotation];
  if (!isCellList(cells) || cells.length !== form.length) {
    throw refusal('active.cells', `a list of ${form.length} [x, y] pairs of whole numbers`, cells);
  }

  const x = Math.min(...cells.map((cell) => cell[0])) - Math.min(...form.map((square) => square.x));
  const y = Math.min(...cells.map((cell) => cell[1])) - Math.min(...form.map((square) => square.y));
  const pose = { kind, rotation, x, y };
  const wanted = squaresOf(gridOf(world), pose).map((square) => [square.x, square.y]);
  if (!wanted.every((square) => cells.some((cell) => String(cell) === String(square)))) {
    throw new Error(
      `active.cells must form ${quote(letter)} in rotation ${rotation}, as ${JSON.stringify(wanted)} do.`,
    );
  }
  if (!poseFits(gridOf(world), pose)) throw new Error('active.cells must be empty squares inside the well.');
  const made = pieceViewOf(world, createPiece(world, pose));
  if (colors !== undefined && colors !== made.colors)
    throw refusal('active.colors', `left out, or those of ${quote(letter)}`, colors);
}

function isCellList(cells: unknown): cells is [number, number][] {
  return (
    Array.isArray(cells) &&
    cells.every((cell) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger))
  );
}

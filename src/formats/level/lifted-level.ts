import { liftPieces } from '../../geometry/lift-pieces';

import { checkBlockLevel, type BlockLevel } from './block-level';

const isFull = (row: string): boolean => !row.includes('.');

/**
 * A board with full rows is the picture of a solution. This is its puzzle: the coloured pieces are the supply, and the
 * grey cells of those rows the targets. Null for any other board, or if the pieces can't be told apart.
 */
export function liftedLevel(level: BlockLevel): BlockLevel | null {
  const queue = level.board.some(isFull) && liftPieces(level.board);
  if (!queue) return null;
  const board = level.board.map((row) => row.replace(/[^X]/g, '.'));
  const targets = board.map((row, index) => row.replaceAll('X', isFull(level.board[index]) ? '*' : '.'));
  // A perfect clear from an empty well has no cell to be a target.
  const isFromEmpty = level.board.every(isFull) && !board.join('').includes('X');
  const goal = isFromEmpty ? { kind: 'perfect-clear' } : level.goal;
  return checkBlockLevel({ ...level, board, targets, goal, supply: { count: queue.length, queue } });
}

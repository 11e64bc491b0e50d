import type { Plan } from '../../bot/search';
import { gridOfSituation } from '../../bot/situation';
import { squaresOf } from '../../geometry/grid';
import type { PlayedPiece } from './played-pieces';

/** The board after some moves, top row first, and the rows of the board before them that they have cleared, from 0 at the floor. */
export function boardAfter(
  { situation, board }: PlayedPiece,
  moves: Plan['moves'],
): { board: string[]; cleared: number[] } {
  const grid = gridOfSituation(situation);
  const emptyRow = (): string[] => Array.from('.'.repeat(grid.width));
  let rows = board.toReversed().map((row, y): { y: number | null; cells: string[] } => ({ y, cells: Array.from(row) }));
  for (const { pose } of moves) {
    for (const { x, y } of squaresOf(grid, pose)) {
      while (rows.length <= y) rows.push({ y: null, cells: emptyRow() });
      rows[y].cells[x] = grid.shapes[pose.kind].letter;
    }
    rows = rows.filter(({ cells }) => cells.includes('.'));
  }
  return {
    board: rows.map(({ cells }) => cells.join('')).reverse(),
    cleared: [...board.keys()].filter((y) => !rows.some((row) => row.y === y)),
  };
}

/** The falling piece and the previews, and the hold, by letter. */
export function supplyOf({ situation }: PlayedPiece): { queue: string; hold: string } {
  const { shapes } = gridOfSituation(situation);
  const lettersOf = (kinds: readonly (number | null)[]): string =>
    kinds.map((kind) => (kind === null ? '' : shapes[kind].name)).join('');
  return { queue: lettersOf([situation.piece.kind, ...situation.next]), hold: lettersOf([situation.hold]) };
}

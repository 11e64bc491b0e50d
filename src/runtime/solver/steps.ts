import { Well } from '../../components/resources';
import { squaresOfShape, type Pose } from '../../geometry/pose';
import { pieceTableOf } from '../../pieces/piece-table';

/** The board after each piece of a way, top row first, before its full rows go. */
export function boardsAlong(board: readonly string[], well: Well, way: readonly Pose[]): string[][] {
  const { shapes } = pieceTableOf(well);
  let rows = board.toReversed();
  return way.map((pose) => {
    rows = rows.filter((row) => row.includes('.'));
    for (const { x, y } of squaresOfShape(shapes[pose.kind], pose)) {
      while (rows.length <= y) rows.push('.'.repeat(well.width));
      rows[y] = rows[y].slice(0, x) + shapes[pose.kind].letter + rows[y].slice(x + 1);
    }
    return rows.toReversed();
  });
}

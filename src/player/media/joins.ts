// Which cells are of one piece, for a skin that joins them. The game does not keep that, but a piece's cells lock at one time.
import { Locked } from '../../components/cell';
import { DrawList, Looks, squareIndex, Tile } from '../../components/draw-list';
import { Well } from '../../components/resources';
import type { World } from '../../engine/world';
import { cellAt } from '../../entities/grid-index';
import { ROWS_ABOVE_FIELD } from '../../geometry/grid';
import type { Square } from '../../geometry/shapes';
import type { Skin } from '../looks/appearance';
import { MOST_TILED_SQUARES } from '../looks/well-measures';

/** As they are seen, each with its bit. */
export const SIDES = { top: 1, right: 2, bottom: 4, left: 8 };

const joinsBy = (isJoined: (right: number, down: number) => boolean): number =>
  SIDES.top * Number(isJoined(0, -1)) +
  SIDES.right * Number(isJoined(1, 0)) +
  SIDES.bottom * Number(isJoined(0, 1)) +
  SIDES.left * Number(isJoined(-1, 0));

/** In a picture, where there is only the colour to go by. */
export const joinsOf: Skin['joinsOf'] = ({ x, y, look }, cells) =>
  joinsBy((right, down) => cells.some((other) => other.x === x + right && other.y === y + down && other.look === look));

let marks = new Uint8Array();

export function joined(world: World): DrawList {
  const [list, { width, height }] = [world.get(DrawList), world.get(Well)];
  if (width * height > MOST_TILED_SQUARES) return list;
  const { tile, hue, mark } = list;
  const squares: Square[] = [];
  for (let x = 0; x < width; x++)
    for (let y = 0; y < height + ROWS_ABOVE_FIELD; y++)
      if (tile[squareIndex(x, y)] === Tile.Locked || tile[squareIndex(x, y)] === Tile.Falling) squares.push({ x, y });

  // A system may draw the stack elsewhere than it is, as a mirror does. Then only the colours tell.
  const isInPlace = squares.every(
    ({ x, y }) => tile[squareIndex(x, y)] !== Tile.Locked || cellAt(world, x, y) !== null,
  );
  const lockedAt = (x: number, y: number): number => {
    const cell = isInPlace && tile[squareIndex(x, y)] === Tile.Locked ? cellAt(world, x, y) : null;
    return cell === null ? 0 : world.store(Locked).atMs[cell];
  };
  if (marks.length !== mark.length) marks = new Uint8Array(mark.length);
  marks.set(mark);
  for (const { x, y } of squares) {
    const at = squareIndex(x, y);
    const joins = joinsBy((right, down) => {
      const other = squareIndex(x + right, y - down);
      return (
        y >= down &&
        tile[other] === tile[at] &&
        hue[other] === hue[at] &&
        !mark[other] &&
        lockedAt(x + right, y - down) === lockedAt(x, y)
      );
    });
    if (joins && !mark[at]) marks[at] = world.get(Looks).marks.length + joins;
  }
  return { ...list, mark: marks };
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { wellOf, type BlockLevel } from '../../../formats/level/block-level';
import { kindIn, pieceTableOf } from '../../../pieces/piece-table';
import { plainSquares, TileArt, Tiles, useHueLooks } from '../../../player/hud/cell-art';
import type { HueLook } from '../../../player/looks/appearance';
import { MOST_TILED_SQUARES } from '../../../player/looks/well-measures';
import { placeLooks } from '../../../runtime/blocks/drawing';

/** A level's cells, for an SVG that is so many rows high. */
export function BoardCells({ level, rows }: { level: BlockLevel; rows: number }): JSX.Element {
  const { board, targets, shape = [], goal, ruleset } = level;
  const [table, { ofKinds, hues }] = useMemo(() => [pieceTableOf(wellOf(level)), placeLooks(wellOf(level))], [ruleset]);
  const looks = useHueLooks(hues);
  const cellsOf = (picture: readonly string[]): { x: number; y: number; look: HueLook; isTarget: boolean }[] =>
    picture.flatMap((row, index) =>
      Array.from(row).flatMap((letter, x) => {
        const isTarget = picture === board && targets[index][x] === '*';
        return letter === '.'
          ? []
          : { x, y: rows - picture.length + index, look: looks[ofKinds[kindIn(table, letter)]], isTarget };
      }),
    );
  const cells = cellsOf(board);
  const { width, height } = wellOf(level);
  if (width * height > MOST_TILED_SQUARES) {
    const star = { color: 'rgb(255 255 255 / 0.45)' };
    return (
      <>
        {plainSquares([...cells, ...cells.filter(({ isTarget }) => isTarget).map((cell) => ({ ...cell, look: star }))])}
      </>
    );
  }
  return (
    <>
      <g class="wanted" opacity={goal.kind === 'shape' ? 0.55 : 0.15}>
        {cellsOf(shape).map(({ x, y, look }) => [
          <TileArt x={x} y={y} look={look} />,
          <circle cx={x + 0.5} cy={y + 0.5} r={0.14} fill="#fff" />,
        ])}
      </g>
      <Tiles cells={cells} />
      {cells.map(({ x, y, isTarget }) => isTarget && <use href="#target" x={x} y={y} />)}
    </>
  );
}

/** The lower part of the well, as far up as the board goes. */
export function BoardPreview({ level }: { level: BlockLevel }): JSX.Element {
  const { width } = wellOf(level);
  const rows = Math.max(level.board.length + 1, (level.shape?.length ?? 0) + 1, Math.ceil(width * 0.7));
  return (
    <svg class="level-preview" viewBox={`0 0 ${width} ${rows}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
      <rect width={width} height={rows} fill="url(#squares)" />
      <BoardCells level={level} rows={rows} />
    </svg>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { wellOf, type BlockLevel } from '../../../formats/level/block-level';
import { kindIn, pieceTableOf } from '../../../pieces/piece-table';
import { plainSquares, TileArt, useHueLooks } from '../../../player/hud/cell-art';
import { MOST_TILED_SQUARES } from '../../../player/looks/well-measures';
import { placeLooks } from '../../../runtime/blocks/drawing';

/** A level's cells, for an SVG that is so many rows high. */
export function BoardCells({ level, rows }: { level: BlockLevel; rows: number }): JSX.Element {
  const { board, targets, ruleset } = level;
  const [table, { ofKinds, hues }] = useMemo(() => [pieceTableOf(wellOf(level)), placeLooks(wellOf(level))], [ruleset]);
  const looks = useHueLooks(hues);
  const cells = board.flatMap((row, index) =>
    Array.from(row).flatMap((letter, x) => {
      if (letter === '.') return [];
      const look = looks[ofKinds[kindIn(table, letter)]];
      return { x, y: rows - board.length + index, look, isTarget: targets[index][x] === '*' };
    }),
  );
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
      {cells.map(({ x, y, look, isTarget }) => (
        <>
          <TileArt x={x} y={y} look={look} />
          {isTarget && <use href="#target" x={x} y={y} />}
        </>
      ))}
    </>
  );
}

/** The lower part of the well, as far up as the board goes. */
export function BoardPreview({ level }: { level: BlockLevel }): JSX.Element {
  const { width } = wellOf(level);
  const rows = Math.max(level.board.length + 1, Math.ceil(width * 0.7));
  return (
    <svg class="level-preview" viewBox={`0 0 ${width} ${rows}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
      <rect width={width} height={rows} fill="url(#squares)" />
      <BoardCells level={level} rows={rows} />
    </svg>
  );
}

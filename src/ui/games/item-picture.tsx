import type { JSX } from 'preact';
import type { Picture, WellPicture } from '../../formats/online/gallery';
import { plainSquares, Tiles, useHueLooks } from '../../player/hud/cell-art';
import { PegPreview } from './pegs/item-art';

/** Past this, tiles are too small to see, and too many for a page of cards. */
const MOST_TILES = 300;

function WellArt({ rows, markRows, hues, marks }: WellPicture): JSX.Element {
  const looks = useHueLooks(hues);
  const valueAt = (row: string, x: number): number => row.charCodeAt(x) - 48;
  const cells = rows.flatMap((row, y) =>
    Array.from(row).flatMap((square, x) =>
      square === ' '
        ? []
        : { x, y, look: looks.at(valueAt(row, x)) ?? looks[0], sign: marks[valueAt(markRows[y], x) - 1] },
    ),
  );
  const [width, height] = [rows[0].length, rows.length];
  return (
    <svg class="level-preview" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
      <rect {...{ width, height }} fill="url(#squares)" />
      {cells.length > MOST_TILES ? plainSquares(cells) : <Tiles cells={cells} />}
    </svg>
  );
}

export function ItemPicture({ picture }: { picture: Picture }): JSX.Element {
  return 'items' in picture ? <PegPreview level={picture} /> : <WellArt {...picture} />;
}

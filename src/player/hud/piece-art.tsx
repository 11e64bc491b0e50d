import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { hueOf, Mark } from '../../components/draw-list';
import { Well } from '../../components/resources';
import { NO_BAND } from '../../geometry/tables/record-bands';
import { kindIn, pieceTableOf } from '../../pieces/piece-table';
import { placeLooks, type TrayPiece } from '../../runtime/blocks/drawing';
import { useHost } from '../host';
import { plainSquares, TileFrame, Tiles, useHueLooks } from './cell-art';
import type { HudState } from './hud-state';

/** A piece of a well, as it spawns, in its own colour or that of a record band. */
export function PieceArt({
  letter,
  well,
  band = NO_BAND,
}: {
  letter: string;
  well?: Well;
  band?: number;
}): JSX.Element {
  const [table, looks] = useMemo(
    () => [pieceTableOf(well ?? Well.create()), placeLooks(well ?? Well.create())],
    [well],
  );
  const kind = kindIn(table, letter);
  const cells = table.shapes[kind].forms[0].map((square) => ({
    ...square,
    hue: hueOf(looks.ofKinds[kind], band),
    mark: Mark.None,
  }));
  return <TrayPieceArt piece={{ letter, cells }} looks={looks} />;
}

/** A piece of more cells than this is too fine for tiles. */
const MOST_TILES = 36;

export function TrayPieceArt({ piece, looks }: { piece: TrayPiece; looks: HudState['looks'] }): JSX.Element {
  const { texts } = useHost();
  const hueLooks = useHueLooks(looks.hues);
  const [columns, rows] = [piece.cells.map(({ x }) => x), piece.cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...columns), Math.max(...rows)];
  return (
    <TileFrame
      class={piece.letter.length > 1 && piece.cells.length < 4 ? 'piece-art enlarged' : 'piece-art'}
      label={texts.game.piece(piece.letter)}
      columns={Math.max(...columns) - left + 1}
      rows={top - Math.min(...rows) + 1}
    >
      {piece.cells.length > MOST_TILES ? (
        plainSquares(piece.cells.map(({ x, y, hue }) => ({ x: x - left, y: top - y, look: hueLooks[hue] })))
      ) : (
        <Tiles
          cells={piece.cells.map(({ x, y, hue, mark }) => ({
            x: x - left,
            y: top - y,
            look: hueLooks[hue],
            sign: looks.marks[mark - 1],
          }))}
        />
      )}
    </TileFrame>
  );
}

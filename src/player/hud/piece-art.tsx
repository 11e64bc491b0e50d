import type { JSX } from 'preact';
import { hueOf, Mark } from '../../components/draw-list';
import { NO_LOOKS } from '../../components/looks';
import type { TrayPiece } from '../../game/drawing';
import { NO_BAND } from '../../rules/record-bands';
import { kindOf, SHAPES } from '../../rules/shapes';
import { useHost } from '../host';
import { TileArt, TileFrame, useHueLooks } from './cell-art';
import type { HudState } from './hud-state';

/** A piece as it spawns, in its own colour or that of a record band. */
export function PieceArt({ letter, band = NO_BAND }: { letter: string; band?: number }): JSX.Element {
  const kind = kindOf(letter);
  const cells = SHAPES[kind].forms[0].map(() => ({ hue: hueOf(kind, band), mark: Mark.None }));
  return <TrayPieceArt piece={{ letter, cells }} looks={NO_LOOKS} />;
}

export function TrayPieceArt({ piece, looks }: { piece: TrayPiece; looks: HudState['looks'] }): JSX.Element {
  const { texts } = useHost();
  const hueLooks = useHueLooks(looks.hues);
  const form = SHAPES[kindOf(piece.letter)].forms[0];
  const [columns, rows] = [form.map(({ x }) => x), form.map(({ y }) => y)];
  const [left, top] = [Math.min(...columns), Math.max(...rows)];
  return (
    <TileFrame
      class="piece-art"
      label={texts.game.piece(piece.letter)}
      columns={Math.max(...columns) - left + 1}
      rows={top - Math.min(...rows) + 1}
    >
      {piece.cells.map(({ hue, mark }, part) => (
        <TileArt x={form[part].x - left} y={top - form[part].y} look={hueLooks[hue]} sign={looks.marks[mark - 1]} />
      ))}
    </TileFrame>
  );
}

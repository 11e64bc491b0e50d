import type { JSX } from 'preact';
import { hueOf } from '../../components/draw-list';
import { kindOf, SHAPES } from '../../rules/shapes';
import { useHost } from '../host';
import { CellArt, useCellLooks } from './cell-art';

function rowsOf(kind: number): string[] {
  const form = SHAPES[kind].forms[0];
  const columns = [...new Set(form.map(({ x }) => x))].sort((a, b) => a - b);
  const rows = [...new Set(form.map(({ y }) => y))].sort((a, b) => b - a);
  return rows.map((y) => columns.map((x) => (form.some((at) => at.x === x && at.y === y) ? '#' : '.')).join(''));
}

/** A piece as it spawns, in its own colour or that of a record band. */
export function PieceArt({ letter, band }: { letter: string; band: number }): JSX.Element {
  const { texts } = useHost();
  const kind = kindOf(letter);
  const look = useCellLooks()(hueOf(kind, band));
  return <CellArt class="piece-art" label={texts.game.piece(letter)} rows={rowsOf(kind)} lookOf={() => look} />;
}

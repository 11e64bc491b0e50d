import type { Well } from '../../components/resources';
import { kindIn, pieceTableOf } from '../../pieces/piece-table';

/** The rows above the field, where pieces appear, and those over them for the trays of several players. */
const [HEADROOM, TRAY_ROWS] = [3, 2];

/** A field of more squares than this is drawn in plain ones, since tiles would be too small to see and too many to move. */
export const MOST_TILED_SQUARES = 2000;

/** How a well is shown, in squares. */
export interface WellMeasures {
  readonly columns: number;
  readonly fieldRows: number;
  /** The field's rows and those shown above it. */
  readonly rows: number;
  /** How many of them are about as large as one of a usual well. Text and effects go by that. */
  readonly unit: number;
}

export function measuresOf(well: Well): WellMeasures {
  const [{ width, height, pieces, players }, table] = [well, pieceTableOf(well)];
  const unit = Math.max(Math.round(Math.max(width / 20, height / 30)), 1);
  const heights = Array.from(pieces, (letter) => table.shapes[kindIn(table, letter)].outlines[0].rows.length);
  const rows = height + Math.max(HEADROOM, ...heights) + (players ? TRAY_ROWS * unit : 0);
  return { columns: width, fieldRows: height, rows, unit };
}

/** For the style sheets, which count in the squares of a usual well. */
export const sizeStyleOf = ({ columns, rows, fieldRows, unit }: WellMeasures): Record<string, number> => ({
  '--columns': columns / unit,
  '--rows': rows / unit,
  '--field-rows': fieldRows / unit,
});

import type { JSX } from 'preact';
import { TILE_LAYERS } from './tile';

/** The tile that every {@link CellArt} refers to. The page holds it once. */
export function TileDefinition(): JSX.Element {
  return (
    <svg class="definitions" aria-hidden="true">
      <defs>
        <g id="tile">
          {TILE_LAYERS.map(({ radius, shade, ...box }) => (
            <rect {...box} rx={radius} fill={shade ?? 'currentColor'} />
          ))}
        </g>
      </defs>
    </svg>
  );
}

interface CellArtProps {
  /** Top row first. A `.` is empty. */
  readonly rows: readonly string[];
  readonly colorOf: (mark: string) => string;
  readonly class: string;
  /** Without one it is decoration. */
  readonly label?: string;
}

/** A picture made of tiles. CSS can size it by `--columns` and `--rows`. */
export function CellArt({ rows, colorOf, class: className, label }: CellArtProps): JSX.Element {
  const columns = rows[0].length;
  return (
    <svg
      class={className}
      viewBox={`0 0 ${columns} ${rows.length}`}
      style={{ '--columns': columns, '--rows': rows.length }}
      role={label ? 'img' : 'presentation'}
      aria-label={label}
    >
      {rows.flatMap((row, y) =>
        Array.from(
          row,
          (mark, x) =>
            mark !== '.' && (
              <use href="#tile" x={x} y={y} style={{ color: colorOf(mark), '--row': y }} data-mark={mark} />
            ),
        ),
      )}
    </svg>
  );
}

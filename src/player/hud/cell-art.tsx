import type { JSX } from 'preact';
import { useHost } from '../host';
import { PALETTES } from '../looks/palette';
import { PATTERN_BOX, PATTERN_INK, PATTERN_WIDTH, PATTERNS } from '../looks/patterns';
import { TARGET_MARK, TILE_LAYERS } from '../looks/tile';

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
        <path
          id="target"
          d={TARGET_MARK.path}
          fill={TARGET_MARK.fill}
          stroke={PATTERN_INK}
          stroke-width={TARGET_MARK.edge}
          stroke-linejoin="round"
        />
        <pattern id="squares" width="1" height="1" patternUnits="userSpaceOnUse">
          <rect x="0.03" y="0.03" width="0.94" height="0.94" rx="0.15" fill="rgb(150 165 255 / 0.07)" />
        </pattern>
      </defs>
    </svg>
  );
}

interface CellLook {
  readonly color: string;
  readonly pattern?: string;
}

/** The look of each hue, in the player's palette. */
export function useCellLooks(): (hue: number) => CellLook {
  const { palette, hasPatterns } = useHost().appearance.value;
  return (hue) => ({ color: PALETTES[palette][hue], pattern: hasPatterns ? PATTERNS[hue] : '' });
}

export function TileArt({
  x,
  y,
  look: { color, pattern },
  mark,
}: {
  x: number;
  y: number;
  look: CellLook;
  mark?: string;
}): JSX.Element {
  return (
    <>
      <use href="#tile" x={x} y={y} style={{ color, '--row': y }} data-mark={mark} />
      {pattern && (
        <path
          class="pattern"
          d={pattern}
          stroke={PATTERN_INK}
          stroke-width={PATTERN_WIDTH}
          transform={`translate(${x} ${y}) scale(${1 / PATTERN_BOX})`}
        />
      )}
    </>
  );
}

interface CellArtProps {
  /** Top row first. A `.` is empty. */
  readonly rows: readonly string[];
  readonly lookOf: (mark: string) => CellLook;
  readonly class: string;
  /** Without one it is decoration. */
  readonly label?: string;
}

/** A picture made of tiles. CSS can size it by `--columns` and `--rows`. */
export function CellArt({ rows, lookOf, class: className, label }: CellArtProps): JSX.Element {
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
        Array.from(row, (mark, x) => mark !== '.' && <TileArt x={x} y={y} look={lookOf(mark)} mark={mark} />),
      )}
    </svg>
  );
}

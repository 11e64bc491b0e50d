import type { JSX } from 'preact';
import { hasPatterns, palette } from '../state/looks';
import { PATTERN_BOX, PATTERN_INK, PATTERN_WIDTH, PATTERNS } from './patterns';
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

export interface CellLook {
  readonly color: string;
  readonly pattern?: string;
}

/** In the player's palette. */
export function lookOfHue(hue: number): CellLook {
  return { color: palette.value[hue], pattern: hasPatterns.value ? PATTERNS[hue] : '' };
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
        Array.from(row, (mark, x) => {
          if (mark === '.') return null;
          const { color, pattern } = lookOf(mark);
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
        }),
      )}
    </svg>
  );
}

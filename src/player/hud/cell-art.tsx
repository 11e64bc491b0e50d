import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Looks } from '../../components/draw-list';
import type { PatternName } from '../../engine/presentation/looks';
import type { Square } from '../../geometry/shapes';
import { useHost } from '../host';
import type { HueLook } from '../looks/appearance';
import { hueLooksOf } from '../looks/hues';
import { NAMED_PATTERNS, PATTERN_BOX, PATTERN_INK, PATTERN_WIDTH, WEAVE_SHADE } from '../looks/patterns';
import { DOT_MARK, TARGET_MARK, TILE_LAYERS } from '../looks/tile';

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

/** The look of each hue, in the player's palette, and of those that a game's systems declare. */
export function useHueLooks(declared?: Looks['hues']): HueLook[] {
  const appearance = useHost().appearance.value;
  return useMemo(() => hueLooksOf(appearance, declared), [appearance, declared]);
}

interface TileArtProps extends Square {
  readonly look: HueLook;
  /** For the style sheets. */
  readonly mark?: string;
  /** It takes the place of the look's own pattern. */
  readonly sign?: PatternName;
  readonly joins?: number;
}

export function TileArt({ x, y, look, mark, sign, joins = 0 }: TileArtProps): JSX.Element {
  const pattern = sign ? NAMED_PATTERNS[sign] : look.pattern;
  return (
    <>
      {look.tileUrl ? (
        <image href={look.tileUrl(joins)} x={x} y={y} width={1.02} height={1.02} />
      ) : (
        <use href="#tile" x={x} y={y} style={{ color: look.color, '--row': y }} data-mark={mark} />
      )}
      {sign === 'star' && <use href="#target" x={x} y={y} />}
      {sign === 'dot' &&
        DOT_MARK.map(({ radius, fill }) => <circle cx={x + 0.5} cy={y + 0.46} r={radius} fill={fill} />)}
      {pattern && (
        <path
          class="pattern"
          d={pattern}
          stroke={look.ink ?? PATTERN_INK}
          stroke-width={PATTERN_WIDTH}
          transform={`translate(${x} ${y}) scale(${1 / PATTERN_BOX})`}
        />
      )}
    </>
  );
}

/** Cells that belong together, as those of a board or a piece do. */
export function Tiles({ cells }: { cells: readonly TileArtProps[] }): JSX.Element {
  const { skin } = useHost().appearance.value;
  return (
    <>
      {cells.map((cell) => (
        <TileArt {...cell} joins={skin?.joinsOf?.(cell, cells)} />
      ))}
    </>
  );
}

/** For cells that are too small or too many for tiles. Those of a colour are one path. */
export function plainSquares(cells: readonly (Square & { readonly look: HueLook })[]): JSX.Element[] {
  const paths = new Map<string, string>();
  const add = (fill: string, { x, y }: Square): unknown =>
    paths.set(fill, `${paths.get(fill) ?? ''}M${x} ${y}h1v1h-1z`);
  for (const cell of cells) add(cell.look.color, cell);
  for (const cell of cells) if (cell.look.weave?.(cell.x, cell.y)) add(`rgb(0 0 0 / ${1 - WEAVE_SHADE})`, cell);
  return [...paths].map(([fill, path]) => <path d={path} fill={fill} shape-rendering="crispEdges" />);
}

interface ArtProps {
  readonly class: string;
  /** Without one it is decoration. */
  readonly label?: string;
}

/** The box around some tiles. CSS can size it by `--columns` and `--rows`. */
export function TileFrame({
  columns,
  rows,
  label,
  ...rest
}: ArtProps & { columns: number; rows: number; children: ComponentChildren }): JSX.Element {
  return (
    <svg
      {...rest}
      viewBox={`0 0 ${columns} ${rows}`}
      style={{ '--columns': columns, '--rows': rows }}
      role={label ? 'img' : 'presentation'}
      aria-label={label}
    />
  );
}

/** A picture made of tiles. `rows` are top row first, and a `.` is empty. */
export function CellArt({
  rows,
  lookOf,
  ...rest
}: ArtProps & { rows: readonly string[]; lookOf: (mark: string) => HueLook }): JSX.Element {
  return (
    <TileFrame {...rest} columns={rows[0].length} rows={rows.length}>
      {rows.flatMap((row, y) =>
        Array.from(row, (mark, x) => mark !== '.' && <TileArt x={x} y={y} look={lookOf(mark)} mark={mark} />),
      )}
    </TileFrame>
  );
}

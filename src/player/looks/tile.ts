/** A rounded rectangle in a unit square. With no `shade` it has the tile's own colour. */
interface TileLayer {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly shade?: string;
}

const BODY = { x: 0.03, y: 0.03, width: 0.94, height: 0.94, radius: 0.15 };
const FACE = { ...BODY, height: 0.83 };

/** One drawing of a tile, back to front, for both the stage's atlas and the page's SVG. */
export const TILE_LAYERS: readonly TileLayer[] = [
  BODY,
  { ...BODY, shade: 'rgb(10 8 40 / 0.42)' },
  FACE,
  { ...FACE, shade: 'rgb(255 255 255 / 0.5)' },
  { ...FACE, y: 0.08, height: 0.78 },
  { x: 0.24, y: 0.24, width: 0.52, height: 0.45, radius: 0.09, shade: 'rgb(10 8 40 / 0.16)' },
  { x: 0.24, y: 0.28, width: 0.52, height: 0.41, radius: 0.09 },
  { x: 0.24, y: 0.28, width: 0.52, height: 0.41, radius: 0.09, shade: 'rgb(255 255 255 / 0.17)' },
];

/** The star on a target, in a unit square. */
export const TARGET_MARK = { path: 'M.5.14L.6.36L.82.46L.6.56L.5.78L.4.56L.18.46L.4.36Z', fill: '#fffaf0', edge: 0.06 };

/** The discs of a special cell's dot, back to front. */
export const DOT_MARK = [
  { radius: 0.33, fill: '#0a0d1a' },
  { radius: 0.13, fill: '#fff3dc' },
];

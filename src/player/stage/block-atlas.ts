import { Rectangle, Texture } from 'pixi.js';
import type { Appearance } from '../looks/appearance';
import { PALETTES } from '../looks/palette';
import { PATTERN_INK, PATTERNS } from '../looks/patterns';
import {
  paintBlank,
  paintGhost,
  paintGlow,
  paintMarkedTile,
  paintRing,
  paintSolid,
  paintTargetTile,
  paintTile,
  paintTrail,
  withPattern,
  type Painter,
} from './painters';
import { Sheet } from './sheet';

/** Keeps a stretched sprite from picking up its neighbour's edge. */
const GUTTER_PX = 2;
const COLUMNS = 16;
/** A ring grows to several cells, and would blur if it were painted at the size of one. */
const RING_CELLS = 5;

/** Every picture that the stage uses. The lists go by hue. */
export interface Atlas {
  readonly tiles: readonly Texture[];
  readonly markedTiles: readonly Texture[];
  readonly targetTiles: readonly Texture[];
  readonly ghosts: readonly Texture[];
  readonly trails: readonly Texture[];
  readonly sparks: readonly Texture[];
  readonly empty: Texture;
  readonly flash: Texture;
  readonly sweep: Texture;
  readonly glow: Texture;
  readonly ring: Texture;
  readonly destroy: () => void;
}

/** Paints the pictures at exactly the size that they are shown. Baked colours need no tint, which is slow without WebGL. */
export function createAtlas(cellPx: number, appearance: Appearance): Atlas {
  const { hasPatterns, isHighContrast } = appearance;
  const palette = PALETTES[appearance.palette];
  const stride = cellPx + GUTTER_PX;
  const rowsOfCells = Math.ceil((palette.length * 6 + 4) / COLUMNS);
  const sheet = new Sheet(COLUMNS * stride, (rowsOfCells + RING_CELLS) * stride);

  const addAt = (x: number, y: number, size: number, paint: Painter, color: string): Texture =>
    sheet.add(new Rectangle(x, y, size, size), (context) => paint(context, color, size));
  const add = (paint: Painter, color: string): Texture =>
    addAt((sheet.count % COLUMNS) * stride, Math.floor(sheet.count / COLUMNS) * stride, cellPx, paint, color);
  const inEveryHue = (paint: Painter): Texture[] => palette.map((color) => add(paint, color));
  const patterned = (paint: Painter, ink?: string): Texture[] =>
    palette.map((color, hue) => add(hasPatterns ? withPattern(paint, PATTERNS[hue], ink) : paint, color));

  return {
    tiles: patterned(paintTile, PATTERN_INK),
    markedTiles: inEveryHue(paintMarkedTile),
    targetTiles: inEveryHue(paintTargetTile),
    ghosts: patterned(paintGhost(isHighContrast ? 0.11 : 0.06)),
    trails: inEveryHue(paintTrail),
    sparks: inEveryHue(paintSolid),
    empty: add(paintBlank, `rgb(150 165 255 / ${isHighContrast ? 0.13 : 0.07})`),
    flash: add(paintBlank, '#fff'),
    sweep: add(paintSolid, '#fff3dc'),
    glow: add(paintGlow, '#ffb43f'),
    ring: addAt(0, rowsOfCells * stride, cellPx * RING_CELLS, paintRing, '#fff3dc'),
    destroy: () => sheet.destroy(),
  };
}

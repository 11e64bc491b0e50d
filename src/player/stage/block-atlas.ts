import { Rectangle, type Texture } from 'pixi.js';
import type { Looks } from '../../components/draw-list';
import type { Appearance, HueLook, Painter } from '../looks/appearance';
import { hueLooksOf } from '../looks/hues';
import { PATTERN_INK } from '../looks/patterns';
import {
  paintBlank,
  paintGhost,
  paintGlow,
  paintGlowingTile,
  paintRing,
  paintSolid,
  paintTile,
  paintTrail,
  withMark,
  withPattern,
} from './painters';
import { Sheet } from './sheet';

/** Keeps a stretched sprite from picking up its neighbour's edge. */
const GUTTER_PX = 2;
/** A ring grows to several cells, and would blur if it were painted at the size of one. */
const RING_CELLS = 5;

/** Every picture that the stage uses. The lists go by hue. */
export interface Atlas {
  readonly looks: readonly HueLook[];
  /** By mark first, from none. A skin's joins come after the marks. */
  readonly tiles: readonly (readonly Texture[])[];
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
export function createAtlas(cellPx: number, appearance: Appearance, { hues, marks }: Looks): Atlas {
  const { isHighContrast } = appearance;
  const looks = hueLooksOf(appearance, hues);
  const stride = cellPx + GUTTER_PX;
  const joins = Array.from({ length: appearance.skin?.joined ? 15 : 0 }, (_, index) => index + 1);
  const count = looks.length * (marks.length + joins.length + 4) + 4;
  const columns = Math.ceil(Math.sqrt(count));
  const rowsOfCells = Math.ceil(count / columns);
  const sheet = new Sheet(columns * stride, (rowsOfCells + RING_CELLS) * stride);
  const addAt = (x: number, y: number, size: number, paint: Painter, color: string): Texture =>
    sheet.add(new Rectangle(x, y, size, size), (context) => paint(context, color, size));
  const add = (paint: Painter, color: string): Texture =>
    addAt((sheet.count % columns) * stride, Math.floor(sheet.count / columns) * stride, cellPx, paint, color);
  const inEveryHue = (painterOf: (look: HueLook) => Painter): Texture[] =>
    looks.map((look) => add(painterOf(look), look.color));
  const tileOf = ({ glows, tile }: HueLook, sides = 0): Painter =>
    tile?.(sides) ?? (glows ? paintGlowingTile : paintTile);
  const unmarked = (sides: number): Texture[] =>
    inEveryHue((look) => withPattern(tileOf(look, sides), look.pattern, look.ink ?? PATTERN_INK));

  return {
    looks,
    tiles: [
      unmarked(0),
      ...marks.map((mark) => inEveryHue((look) => withMark(tileOf(look), mark, look.ink))),
      ...joins.map(unmarked),
    ],
    ghosts: inEveryHue(({ pattern, ghost }) => withPattern(ghost ?? paintGhost(isHighContrast ? 0.11 : 0.06), pattern)),
    trails: inEveryHue(() => paintTrail),
    sparks: inEveryHue(() => paintSolid),
    empty: add(paintBlank, `rgb(150 165 255 / ${isHighContrast ? 0.13 : 0.07})`),
    flash: add(paintBlank, '#fff'),
    sweep: add(paintSolid, '#fff3dc'),
    glow: add(paintGlow, '#ffb43f'),
    ring: addAt(0, rowsOfCells * stride, cellPx * RING_CELLS, paintRing, '#fff3dc'),
    destroy: () => sheet.destroy(),
  };
}

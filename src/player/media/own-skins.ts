// The skins that come with the game. They take their colours from the palette.
import { SIDES } from './joins';
import type { SkinDesign } from './skin';

type Draw = (context: CanvasRenderingContext2D, color: string, size: number, joins: number) => void;

const drawnBy = (draw: Draw, isJoined = false): SkinDesign => ({
  isJoined,
  dressOf: ({ color }) => ({ key: color, paint: (context, size, joins) => draw(context, color, size, joins) }),
});

const [LIGHT, DARK] = ['rgb(255 255 255 / 0.55)', 'rgb(10 8 40 / 0.45)'];

const flat: Draw = (context, color, size) => {
  const gap = Math.max(Math.round(size * 0.05), 1);
  context.fillStyle = color;
  context.fillRect(0, gap, size - gap, size - gap);
};

const PIXELS = ['........', '.ll....d', '.l.....d', '.......d', '.......d', '.......d', '......dd', '.ddddddd'];

const pixel: Draw = (context, color, size) => {
  const edge = (index: number): number => Math.round((index * size) / (PIXELS.length + 1));
  context.fillStyle = color;
  context.fillRect(0, 0, edge(PIXELS.length), edge(PIXELS.length));
  for (const [y, row] of PIXELS.entries())
    for (const [x, shade] of Array.from(row).entries()) {
      context.fillStyle = shade === 'l' ? '#fffd' : DARK;
      if (shade !== '.') context.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    }
};

/** A side at which the piece goes on has no gap, no light and no round corner. */
const joinedUp: Draw = (context, color, size, joins) => {
  const [gap, bevel] = [0.04, 0.1].map((share) => Math.max(Math.round(size * share), 1));
  const [top, right, bottom, left] = Object.values(SIDES).map((side) => (joins & side ? 0 : gap));
  const radii = [top * left, top * right, bottom * right, bottom * left].map((isCorner) =>
    isCorner ? size * 0.22 : 0,
  );
  context.roundRect(left, top, size - left - right, size - top - bottom, radii);
  context.clip();
  const bands: [string, number, number][] = [
    [color, 0, size],
    [LIGHT, 0, top && top + bevel * 0.7],
    [DARK, size - bottom - bevel, bottom && bottom + bevel],
  ];
  for (const [fill, y, height] of bands) {
    context.fillStyle = fill;
    context.fillRect(0, y, size, Math.round(height));
  }
};

export const OWN_SKINS: ReadonlyMap<string, SkinDesign> = new Map([
  ['flat', drawnBy(flat)],
  ['pixel', drawnBy(pixel)],
  ['joined', drawnBy(joinedUp, true)],
]);

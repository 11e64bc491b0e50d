import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { PALETTE } from '../art/palette';
import { TILE_LAYERS } from '../art/tile';

type Painter = (context: CanvasRenderingContext2D, color: string, size: number) => void;

/** Keeps a stretched sprite from picking up its neighbour's edge. */
const GUTTER_PX = 2;
const COLUMNS = 16;

const paintTile: Painter = (context, color, size) => {
  // Edges on whole pixels stay sharp.
  const snap = (share: number): number => Math.round(share * size);
  for (const { x, y, width, height, radius, shade } of TILE_LAYERS) {
    context.fillStyle = shade ?? color;
    context.beginPath();
    context.roundRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y), radius * size);
    context.fill();
  }
};

const paintMarkedTile: Painter = (context, color, size) => {
  paintTile(context, color, size);
  for (const [radius, fill] of [
    [0.33, '#0a0d1a'],
    [0.13, '#fff3dc'],
  ] as const) {
    context.fillStyle = fill;
    context.beginPath();
    context.arc(size / 2, size * 0.46, size * radius, 0, 2 * Math.PI);
    context.fill();
  }
};

const paintGhost: Painter = (context, color, size) => {
  context.lineWidth = Math.max(1, Math.round(size * 0.06));
  const inset = Math.round(size * 0.08) + context.lineWidth / 2;
  context.strokeStyle = color;
  context.globalAlpha = 0.85;
  context.beginPath();
  context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, size * 0.12);
  context.stroke();
};

const paintTrail: Painter = (context, color, size) => {
  context.fillStyle = color;
  for (let y = 0; y < size; y++) {
    context.globalAlpha = (y / size) ** 2;
    context.fillRect(0, y, size, 1);
  }
};

const paintSolid: Painter = (context, color, size) => {
  context.fillStyle = color;
  context.fillRect(0, 0, size, size);
};

const paintBlank: Painter = (context, color, size) => {
  const gap = Math.max(1, Math.round(size * 0.03));
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(gap, gap, size - 2 * gap, size - 2 * gap, size * 0.15);
  context.fill();
};

/** Every picture that the stage uses. The lists go by hue. */
export interface Atlas {
  readonly tiles: readonly Texture[];
  readonly markedTiles: readonly Texture[];
  readonly ghosts: readonly Texture[];
  readonly trails: readonly Texture[];
  readonly sparks: readonly Texture[];
  readonly empty: Texture;
  readonly flash: Texture;
  readonly sweep: Texture;
  readonly destroy: () => void;
}

/**
 * Paints the pictures at exactly the size that they are shown, on one canvas. One texture is one draw call; baked
 * colours need no tint, which is slow without WebGL; and a canvas survives a lost WebGL context.
 */
export function createAtlas(cellPx: number): Atlas {
  const stride = cellPx + GUTTER_PX;
  const canvas = document.createElement('canvas');
  canvas.width = COLUMNS * stride;
  canvas.height = Math.ceil((PALETTE.length * 5 + 3) / COLUMNS) * stride;
  const context = canvas.getContext('2d');
  if (!context) throw new Error("This browser can't draw on a canvas.");
  const source = new CanvasSource({ resource: canvas });
  const textures: Texture[] = [];

  const add = (paint: Painter, color: string): Texture => {
    const x = (textures.length % COLUMNS) * stride;
    const y = Math.floor(textures.length / COLUMNS) * stride;
    context.save();
    context.translate(x, y);
    paint(context, color, cellPx);
    context.restore();
    const texture = new Texture({ source, frame: new Rectangle(x, y, cellPx, cellPx) });
    textures.push(texture);
    return texture;
  };
  const inEveryHue = (paint: Painter): Texture[] => PALETTE.map((color) => add(paint, color));

  return {
    tiles: inEveryHue(paintTile),
    markedTiles: inEveryHue(paintMarkedTile),
    ghosts: inEveryHue(paintGhost),
    trails: inEveryHue(paintTrail),
    sparks: inEveryHue(paintSolid),
    empty: add(paintBlank, 'rgb(150 165 255 / 0.07)'),
    flash: add(paintBlank, '#fff'),
    sweep: add(paintSolid, '#fff3dc'),
    destroy() {
      for (const texture of textures) texture.destroy();
      source.destroy();
    },
  };
}

// A skin that is one row of square tiles, as other stackers have them.
import { mediaProblem } from '../../formats/saves/media-limits';
import { TETROMINOES, USUAL_LETTERS } from '../../geometry/shapes';
import type { Painter } from '../looks/appearance';
import { legible } from '../looks/hues';
import { canvasOf, readImage } from './images';
import type { SkinDesign } from './skin';

/** From the left: `X` is garbage, `G` the ghost, and `-` a tile that this game has no use for. `gap` follows each, in tiles. */
export const LAYOUTS = [
  { tiles: 'XGZLOSIJT', gap: 0 },
  { tiles: 'ZLOSIJTGX---', gap: 1 / 30 },
];

/** A strip that has been resized may be this far from its shape. */
const SLACK = 0.02;
const LARGEST_TILE_PX = 256;

type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

function averageOf(paint: (context: CanvasRenderingContext2D, size: number) => void, size = 8): Rgba {
  const sums = [0, 0, 0, 0];
  canvasOf(size, size, (context) => {
    paint(context, size);
    const { data } = context.getImageData(0, 0, size, size);
    data.forEach((value, at) => (sums[at % 4] += at % 4 === 3 ? value : value * data[at - (at % 4) + 3]));
  });
  return [...sums.slice(0, 3).map((sum) => sum / (sums[3] || 1)), sums[3] / size ** 2] as unknown as Rgba;
}

/** A small tile is first enlarged by whole pixels, so that it is neither blurred nor uneven. */
function drawSharp(context: CanvasRenderingContext2D, tile: HTMLCanvasElement, size: number): void {
  const side = tile.height * Math.ceil(size / tile.height);
  const enlarged = canvasOf(side, side, (own) =>
    Object.assign(own, { imageSmoothingEnabled: false }).drawImage(tile, 0, 0, side, side),
  );
  context.drawImage(enlarged, 0, 0, size, size);
}

function recolor(context: CanvasRenderingContext2D, tile: HTMLCanvasElement, size: number, color: string): void {
  context.fillStyle = color;
  context.globalCompositeOperation = 'color';
  context.fillRect(0, 0, size, size);
  // That keeps the tile's lightness, which on white or black leaves no colour at all.
  Object.assign(context, { globalCompositeOperation: 'source-over', globalAlpha: 0.45 }).fillRect(0, 0, size, size);
  Object.assign(context, { globalCompositeOperation: 'destination-in', globalAlpha: 1 });
  drawSharp(context, tile, size);
}

/** By letter. */
function cut(image: ImageBitmap, name: string): Map<string, HTMLCanvasElement> {
  const { width, height } = image;
  const layout = LAYOUTS.find(({ tiles, gap }) => Math.abs(width / height / (tiles.length * (1 + gap)) - 1) <= SLACK);
  if (!layout) throw mediaProblem('notAStrip', name, width, height);
  const [stride, side] = [width / layout.tiles.length, Math.min(height, LARGEST_TILE_PX)];
  const tileAt = (index: number): HTMLCanvasElement =>
    canvasOf(side, side, (context) =>
      context.drawImage(
        image,
        Math.round(index * stride),
        0,
        Math.round(stride / (1 + layout.gap)),
        height,
        0,
        0,
        side,
        side,
      ),
    );
  return new Map(Array.from(layout.tiles, (letter, index) => [letter, tileAt(index)]));
}

export async function readStrip(file: File): Promise<SkinDesign> {
  const all = [...cut(await readImage(file, 'skin'), file.name)].map(([letter, picture]) => ({
    letter,
    picture,
    average: averageOf((context, size) => context.drawImage(picture, 0, 0, size, size)),
  }));
  const ghost = all.find(({ letter, average }) => letter === 'G' && average[3] > 1)?.picture;
  const paintGhost: Painter | undefined =
    ghost && ((context, _, size) => drawSharp(Object.assign(context, { globalAlpha: 0.4 }), ghost, size));

  /** The piece's tile that is most like a colour. */
  function nearestTo(color: string): HTMLCanvasElement {
    const wanted = averageOf((context) => Object.assign(context, { fillStyle: color }).fillRect(0, 0, 1, 1), 1);
    const distance = ({ average }: (typeof all)[number]): number =>
      Math.hypot(...wanted.map((part, index) => part - average[index]));
    return all.filter(({ letter }) => TETROMINOES.includes(letter)).sort((a, b) => distance(a) - distance(b))[0]
      .picture;
  }

  return {
    dressOf({ color }, hue, { palette, pieceColors }) {
      const letter = USUAL_LETTERS.charAt(hue);
      const own =
        TETROMINOES.includes(letter) || letter === 'X' ? all.find((tile) => tile.letter === letter) : undefined;
      // Colours that the player has chosen, as for colour blindness, go before the strip's.
      if (!own || (letter !== 'X' && (palette !== 'standard' || letter in pieceColors))) {
        const paint = (context: CanvasRenderingContext2D, size: number): void => {
          const tile = own?.picture ?? nearestTo(color);
          drawSharp(context, tile, size);
          recolor(context, tile, size, color);
        };
        return { key: `${letter} ${color}`, paint, ghost: paintGhost };
      }
      const [red, green, blue, alpha] = own.average;
      const isDark = ((0.3 * red + 0.6 * green + 0.1 * blue) * alpha) / 255 < 90;
      return {
        key: letter,
        paint: (context, size) => drawSharp(context, own.picture, size),
        color: legible(`#${[red, green, blue].map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`),
        ghost: paintGhost,
        ink: isDark ? '#fff' : undefined,
      };
    },
  };
}

import { Rectangle, type Texture } from 'pixi.js';
import { LOOKS, type Look } from '../../components/pegs/draw-list';
import type { Appearance } from '../looks/appearance';
import { PATTERN_INK } from '../looks/patterns';
import { DISC_LOOKS, type DiscLook, type DiscLooks } from '../looks/peg-looks';
import { Sheet } from './sheet';

const FRAME_PX = 256;
const COLUMNS = 5;
/** A picture is this many times as wide as the thing, to leave room for a glow. */
export const MARGIN = 1.8;

/** It paints in a box from −10 to 10. */
type Painter = (context: CanvasRenderingContext2D) => void;

function fillDisc(context: CanvasRenderingContext2D, radius: number, fill: string | CanvasGradient): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fill();
}

function gradient(made: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) made.addColorStop(index / (colors.length - 1), color);
  return made;
}

const disc =
  ({ color, sign }: DiscLook, isLit = false): Painter =>
  (context) => {
    if (isLit)
      fillDisc(
        context,
        17.5,
        gradient(context.createRadialGradient(0, 0, 9, 0, 0, 17.5), `${color}cc`, `${color}33`, `${color}00`),
      );
    fillDisc(context, 10, color);
    const shades = isLit ? ['#fff', '#ffffffcc', '#ffffff44'] : ['#ffffff99', '#ffffff00', '#0a082877'];
    fillDisc(context, 10, gradient(context.createRadialGradient(-3, -4, 0, -1, -1.5, 12), ...shades));
    Object.assign(context, { strokeStyle: PATTERN_INK, lineWidth: 1.9, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(sign));
  };

const discPainters = (looks: DiscLooks): Partial<Record<Look, Painter>> =>
  Object.fromEntries(
    Object.entries(looks).flatMap(([name, look]) => [
      [name, disc(look)],
      [`lit ${name}`, disc(look, true)],
    ]),
  );

const FIXTURES: Partial<Record<Look, Painter>> = {
  guide: (context) => fillDisc(context, 10, '#fff3dc'),
  cannon(context) {
    disc({ color: '#ffb43f' })(context);
    fillDisc(context, 5.4, '#241500');
  },
  bucket(context) {
    context.fillStyle = gradient(context.createLinearGradient(0, -10, 0, 10), '#ffb43f11', '#ffb43f77');
    context.fillRect(-10, -10, 20, 20);
    context.fillStyle = '#ffb43f';
    for (const x of [-10, 8.6]) context.fillRect(x, -10, 1.4, 20);
    context.fillRect(-10, 7, 20, 3);
  },
};

const paintRing: Painter = (context) => {
  Object.assign(context, { strokeStyle: '#fff3dc', lineWidth: 0.5 });
  context.beginPath();
  context.arc(0, 0, 17, 0, 2 * Math.PI);
  context.stroke();
};

export interface PegAtlas {
  /** By the index of each look. */
  readonly looks: readonly Texture[];
  readonly ring: Texture;
  readonly destroy: () => void;
}

export function createPegAtlas({ palette }: Appearance): PegAtlas {
  const byLook = { ...discPainters(DISC_LOOKS[palette]), ...FIXTURES };
  const painters = [...LOOKS.map((look) => byLook[look]), paintRing];
  // Pegs come in any size, so the pictures are scaled down.
  const sheet = new Sheet(COLUMNS * FRAME_PX, Math.ceil(painters.length / COLUMNS) * FRAME_PX, true);
  const scale = FRAME_PX / 20 / MARGIN;
  const textures = painters.map((paint, index) => {
    const frame = new Rectangle(
      (index % COLUMNS) * FRAME_PX,
      Math.floor(index / COLUMNS) * FRAME_PX,
      FRAME_PX,
      FRAME_PX,
    );
    return sheet.add(frame, (context) => {
      context.transform(scale, 0, 0, scale, FRAME_PX / 2, FRAME_PX / 2);
      paint?.(context);
    });
  });
  return { looks: textures.slice(0, -1), ring: textures[textures.length - 1], destroy: () => sheet.destroy() };
}

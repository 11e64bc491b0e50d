import type { PatternName } from '../../engine/presentation/looks';
import type { Painter } from '../looks/appearance';
import { NAMED_PATTERNS, PATTERN_BOX, PATTERN_INK, PATTERN_WIDTH } from '../looks/patterns';
import { DOT_MARK, TARGET_MARK, TILE_LAYERS } from '../looks/tile';

export const paintTile: Painter = (context, color, size) => {
  // Edges on whole pixels stay sharp.
  const snap = (share: number): number => Math.round(share * size);
  for (const { x, y, width, height, radius, shade } of TILE_LAYERS) {
    context.fillStyle = shade ?? color;
    context.beginPath();
    context.roundRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y), radius * size);
    context.fill();
  }
};

/** It has no edge to speak of, so that a row of them is one band of light. */
export const paintGlowingTile: Painter = (context, color, size) => {
  const light = context.createLinearGradient(0, 0, 0, size);
  ['#fff0', '#fff', '#fff0'].forEach((shade, index) => light.addColorStop(index / 2, shade));
  paintSolid(context, color, size);
  context.globalAlpha = 0.45;
  paintTile(context, color, size);
  context.globalAlpha = 0.8;
  context.fillStyle = light;
  context.fillRect(0, 0, size, size);
  context.globalAlpha = 1;
};

export function withMark(paint: Painter, mark: PatternName, ink = PATTERN_INK): Painter {
  if (mark !== 'dot' && mark !== 'star') return withPattern(paint, NAMED_PATTERNS[mark], ink);
  return (context, color, size) => {
    paint(context, color, size);
    context.scale(size, size);
    if (mark === 'star') paintStar(context);
    else
      for (const { radius, fill } of DOT_MARK) {
        context.fillStyle = fill;
        context.beginPath();
        context.arc(0.5, 0.46, radius, 0, 2 * Math.PI);
        context.fill();
      }
  };
}

function paintStar(context: CanvasRenderingContext2D): void {
  const star = new Path2D(TARGET_MARK.path);
  Object.assign(context, {
    fillStyle: TARGET_MARK.fill,
    strokeStyle: PATTERN_INK,
    lineWidth: TARGET_MARK.edge,
    lineJoin: 'round',
  });
  context.fill(star);
  context.stroke(star);
}

export const paintGhost =
  (weight: number): Painter =>
  (context, color, size) => {
    context.lineWidth = Math.max(1, Math.round(size * weight));
    const inset = Math.round(size * 0.08) + context.lineWidth / 2;
    context.strokeStyle = color;
    context.globalAlpha = 0.85;
    context.beginPath();
    context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, size * 0.12);
    context.stroke();
  };

export const paintTrail: Painter = (context, color, size) => {
  context.fillStyle = color;
  for (let y = 0; y < size; y++) {
    context.globalAlpha = (y / size) ** 2;
    context.fillRect(0, y, size, 1);
  }
};

export const paintSolid: Painter = (context, color, size) => {
  context.fillStyle = color;
  context.fillRect(0, 0, size, size);
};

export const paintBlank: Painter = (context, color, size) => {
  const gap = Math.max(1, Math.round(size * 0.03));
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(gap, gap, size - 2 * gap, size - 2 * gap, size * 0.15);
  context.fill();
};

export const paintRing: Painter = (context, color, size) => {
  context.strokeStyle = color;
  context.lineWidth = size * 0.03;
  context.beginPath();
  context.arc(size / 2, size / 2, size * 0.46, 0, 2 * Math.PI);
  context.stroke();
};

export const paintGlow: Painter = (context, color, size) => {
  context.translate(0, size);
  context.scale(1, -1);
  paintTrail(context, color, size);
};

/** Without `ink`, the pattern has the tile's own colour. */
export const withPattern =
  (paint: Painter, pattern?: string, ink?: string): Painter =>
  (context, color, size) => {
    paint(context, color, size);
    context.scale(size / PATTERN_BOX, size / PATTERN_BOX);
    Object.assign(context, {
      strokeStyle: ink ?? color,
      lineWidth: PATTERN_WIDTH * (ink ? 1 : 0.6),
      lineCap: 'round',
      lineJoin: 'round',
    });
    context.stroke(new Path2D(pattern));
  };

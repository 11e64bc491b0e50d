import { LOOKS, type Look } from '../../components/pegs/draw-list';
import type { FiredCue } from '../../engine/presentation/cues';
import { BOARD, FIELD } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';
import type { Particle } from './particles';
import type { PegAtlas } from './peg-atlas';

/** The fields by which an event's data may say where it happened, and to what. */
type PegPlace = Partial<Point> & { readonly kind?: string; readonly reach?: number };

const MIDDLE = { x: BOARD.width / 2, y: (FIELD.top + FIELD.bottom) / 2 };

/** What a frame's cues look like. Without `isFull`, nothing flies. */
export function pegEffectsOf(cues: readonly FiredCue[], atlas: PegAtlas, isFull: boolean): Particle[] {
  return cues.flatMap(({ effect, data }) => {
    const { x = MIDDLE.x, y = MIDDLE.y, kind, reach = 1.5 } = data as PegPlace;
    const ring = (size: number, lifeMs = 320): Particle => {
      const width = size / 4;
      return { texture: atlas.ring, x, y, width, height: width, endWidth: 4, endHeight: 4, alpha: 1, lifeMs };
    };
    const sparks = (look: Look, count: number, speed: number): Particle[] =>
      Array.from({ length: isFull ? count : 0 }, () => {
        const size = 0.14 + Math.random() * 0.18;
        const thrown = { x: (Math.random() - 0.5) * 2 * speed, y: (0.2 + Math.random()) * 2 * speed };
        const texture = atlas.looks[LOOKS.indexOf(look)];
        return { texture, x, y, width: size, height: size, alpha: 1.6, lifeMs: 350 + Math.random() * 300, thrown };
      });

    if (effect === 'burst') return sparks(LOOKS.find((look) => look === kind) ?? 'guide', 4, 3);
    if (effect === 'confetti') return [...sparks('guide', 12, 5), ring(3)];
    if (effect === 'flash') return [...sparks('grey ball', 10, 2), ring(1.5)];
    if (effect === 'blast') return [...sparks('lit orange', 12, 7), ring(reach * 2.2, 420)];
    if (effect === 'wave') return [ring(14, 500)];
    return effect === 'rings' ? [ring(1.6)] : [];
  });
}

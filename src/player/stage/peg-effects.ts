import type { Texture } from 'pixi.js';
import { LOOKS, type Look } from '../../components/pegs/draw-list';
import {
  BallCaught,
  BallDissolved,
  BallReturned,
  BoardTurned,
  PegExploded,
  PegLit,
  PegRemoved,
  ZombieWoke,
} from '../../components/pegs/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import type { Point } from '../../physics/body';
import { BOARD, FIELD } from '../../rules/pegs/board';
import type { Particle } from './particles';
import type { PegAtlas } from './peg-atlas';

/** What a frame's events look like. Without `isFull`, nothing flies. */
export function pegEffectsOf(events: readonly GameEvent[], atlas: PegAtlas, isFull: boolean): Particle[] {
  const textureOf = (look: Look): Texture => atlas.looks[LOOKS.indexOf(look)];
  const ring = ({ x, y }: Point, size: number, lifeMs = 320): Particle => ({
    texture: atlas.ring,
    x,
    y,
    width: size / 4,
    height: size / 4,
    endWidth: 4,
    endHeight: 4,
    alpha: 1,
    lifeMs,
  });
  const sparks = ({ x, y }: Point, look: Look, count: number, speed: number): Particle[] =>
    Array.from({ length: isFull ? count : 0 }, () => {
      const size = 0.14 + Math.random() * 0.18;
      const thrown = { x: (Math.random() - 0.5) * 2 * speed, y: (0.2 + Math.random()) * 2 * speed };
      return {
        texture: textureOf(look),
        x,
        y,
        width: size,
        height: size,
        alpha: 1.6,
        lifeMs: 350 + Math.random() * 300,
        thrown,
      };
    });

  return [
    ...eventsOf(events, PegRemoved).flatMap((peg) => sparks(peg, peg.kind, 4, 3)),
    ...eventsOf(events, BallCaught).flatMap((place) => [...sparks(place, 'guide', 12, 5), ring(place, 3)]),
    ...eventsOf(events, BallDissolved).flatMap((place) => [...sparks(place, 'grey ball', 10, 2), ring(place, 1.5)]),
    ...eventsOf(events, PegExploded).flatMap((blast) => [
      ...sparks(blast, 'lit orange', 12, 7),
      ring(blast, blast.reach * 2.2, 420),
    ]),
    ...[PegLit, ZombieWoke, BallReturned].flatMap((type) =>
      eventsOf<Point>(events, type).map((place) => ring(place, 1.6)),
    ),
    ...eventsOf(events, BoardTurned).map(() =>
      ring({ x: BOARD.width / 2, y: (FIELD.top + FIELD.bottom) / 2 }, 14, 500),
    ),
  ];
}

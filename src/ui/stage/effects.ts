import { CellsDestroyed, HardDropped, LinesCleared, PieceLocked } from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { squaresOf, type Pose } from '../../rules/pose';
import type { Atlas } from './atlas';
import type { Particle } from './particles';

export interface Scene {
  readonly atlas: Atlas;
  readonly width: number;
  /** The hue that a piece of this kind had in the last picture. */
  readonly pieceHue: (kind: number) => number;
  /** The hue of the locked cell that a square had in the last picture, if it had one. */
  readonly cellHue: (x: number, y: number) => number | null;
}

/** What a frame's events look like. */
export function effectsOf(events: readonly GameEvent[], scene: Scene): Particle[] {
  const cleared = eventsOf(events, LinesCleared).flatMap(({ rows }) => rows);
  const locked = eventsOf(events, PieceLocked);
  const lastKind = locked.at(-1)?.pose.kind ?? 0;
  return [
    ...eventsOf(events, HardDropped).flatMap(({ pose, rows }) => dropTrail(scene, pose, rows)),
    // After a clear the piece's cells are no longer where it locked.
    ...(cleared.length > 0 ? [] : locked.flatMap(({ pose }) => squaresOf(pose).map(({ x, y }) => flash(scene, x, y)))),
    ...eventsOf(events, CellsDestroyed).flatMap(({ squares }) =>
      squares.flatMap(({ x, y }) => [flash(scene, x, y), ...sparks(scene, x, y, lastKind)]),
    ),
    ...cleared.flatMap((y) => [
      ...rowSweep(scene, y),
      ...Array.from({ length: scene.width }, (_, x) => sparks(scene, x, y, lastKind)).flat(),
    ]),
  ];
}

function dropTrail({ atlas, pieceHue }: Scene, pose: Pose, rows: number): Particle[] {
  const squares = squaresOf(pose);
  const tops = squares.filter(({ x, y }) => !squares.some((other) => other.x === x && other.y > y));
  const height = Math.min(rows, 12);
  const texture = atlas.trails[pieceHue(pose.kind)];
  return tops.map(({ x, y }) => ({
    texture,
    x: x + 0.5,
    y: y + 1 + height / 2,
    width: 0.94,
    height,
    alpha: 0.5,
    lifeMs: 240,
  }));
}

function flash({ atlas }: Scene, x: number, y: number): Particle {
  return { texture: atlas.flash, x: x + 0.5, y: y + 0.5, width: 1, height: 1, alpha: 0.7, lifeMs: 180 };
}

function rowSweep({ atlas, width }: Scene, y: number): Particle[] {
  const glint = { texture: atlas.sweep, y: y + 0.5, width: 1, height: 1, endHeight: 0.1, alpha: 0.8, lifeMs: 220 };
  return Array.from({ length: width }, (_, x) => ({ ...glint, x: x + 0.5, delayMs: (x / width) * 110 }));
}

function sparks({ atlas, width, cellHue, pieceHue }: Scene, x: number, y: number, lastKind: number): Particle[] {
  return Array.from({ length: 2 }, () => {
    const size = 0.14 + Math.random() * 0.16;
    return {
      texture: atlas.sparks[cellHue(x, y) ?? pieceHue(lastKind)],
      x: x + Math.random(),
      y: y + Math.random(),
      width: size,
      height: size,
      alpha: 1.6,
      lifeMs: 400 + Math.random() * 300,
      delayMs: (x / width) * 110,
      thrown: { x: (Math.random() - 0.5) * 6, y: 6 + Math.random() * 10 },
    };
  });
}

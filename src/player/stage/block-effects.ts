import { Mark } from '../../components/draw-list';
import type { EffectName, FiredCue } from '../../engine/presentation/cues';
import type { Grid } from '../../geometry/grid';
import type { Square } from '../../geometry/shapes';
import { QUAD } from '../../geometry/tables/points';
import type { Atlas } from './block-atlas';
import { squaresOfPlace, type EventPlace } from './event-place';
import type { Particle } from './particles';

/** A whole row flashes no sooner than this after the last, which keeps to under three flashes a second. */
const FLASH_GAP_MS = 350;
const SWEEP_MS = 110;

interface Scene {
  readonly atlas: Atlas;
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  /** So many squares are as large as one of a usual well. */
  readonly unit: number;
  /** False leaves out all that flies. */
  readonly isFull: boolean;
  readonly msSinceSweep: number;
  /** The squares of the falling piece. */
  readonly falling: readonly Square[];
  /** The hue that a square had in the last picture, or else that of the piece. */
  readonly hueAt: (square: Square) => number;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const several = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** What a frame's cues look like. The least needed come first, because they give way if there are too many. */
export function effectsOf(cues: readonly FiredCue[], scene: Scene): Particle[] {
  const placesOf = (...effects: EffectName[]): EventPlace[] =>
    cues.flatMap(({ effect, data }) => (effect && effects.includes(effect) ? data : []));
  const squaresIn = (place: EventPlace): readonly Square[] => squaresOfPlace(place, scene.grid) ?? scene.falling;
  // Of small squares, a few stand for the rest.
  const some = (squares: readonly Square[]): Square[] =>
    squares.filter((_, index) => index % (2 * scene.unit - 1) === 0);
  const burst = some(placesOf('burst', 'blast').flatMap(squaresIn));
  const swept = [...new Set(placesOf('sweep').flatMap((place) => squaresIn(place).map(({ y }) => y)))];
  const drops = placesOf('trail').map((place) => ({
    squares: squaresIn(place),
    rows: typeof place.rows === 'number' ? place.rows : 4,
  }));

  const flying = (): Particle[] => [
    ...drops.flatMap(({ squares, rows }) => (rows > 0 ? dust(scene, some(squares)) : [])),
    ...burst.flatMap((square) => sparks(scene, square, 0, 1)),
    ...swept.flatMap((y) =>
      several(scene.width, (x) =>
        sparks(scene, { x, y }, (x / scene.width) * SWEEP_MS, swept.length >= QUAD ? 1.4 : 1),
      ).flat(),
    ),
    ...(placesOf('confetti').length > 0 ? confetti(scene) : []),
  ];
  return [
    ...(scene.isFull ? flying() : []),
    ...drops.flatMap(({ squares, rows }) => trail(scene, squares, rows)),
    // After a sweep the cells are no longer where they were.
    ...[...burst, ...(swept.length > 0 ? [] : placesOf('flash').flatMap(squaresIn))].map((square) =>
      flash(scene, square),
    ),
    ...(scene.msSinceSweep >= FLASH_GAP_MS ? swept.flatMap((y) => sweep(scene, y)) : []),
    ...placesOf('rings')
      .slice(-1)
      .flatMap((place) => rings(scene, squaresIn(place))),
    ...(placesOf('wave').length > 0 ? [risingLine(scene)] : []),
  ];
}

function trail({ atlas, hueAt, unit }: Scene, squares: readonly Square[], rows: number): Particle[] {
  const tops = squares.filter(({ x, y }) => !squares.some((other) => other.x === x && other.y > y));
  const height = Math.min(rows, 12 * unit);
  return tops.map(({ x, y }) => ({
    texture: atlas.trails[hueAt({ x, y })],
    x: x + 0.5,
    y: y + 1 + height / 2,
    width: unit > 1 ? 1 : 0.94,
    height,
    alpha: 0.5,
    lifeMs: 240,
  }));
}

function dust({ atlas, hueAt, unit }: Scene, squares: readonly Square[]): Particle[] {
  return [...squares, ...squares].map(({ x, y }) => ({
    texture: atlas.sparks[hueAt({ x, y })],
    x: x + Math.random(),
    y: y + between(1, 4) * unit,
    width: 0.1 * unit,
    height: 0.1 * unit,
    alpha: 0.9,
    lifeMs: between(300, 550),
    rises: between(2, 5),
  }));
}

function flash({ atlas }: Scene, { x, y }: Square): Particle {
  return { texture: atlas.flash, x: x + 0.5, y: y + 0.5, width: 1, height: 1, alpha: 0.7, lifeMs: 180 };
}

function sweep({ atlas, width }: Scene, y: number): Particle[] {
  const glint = { texture: atlas.sweep, y: y + 0.5, width: 1, height: 0.7, endHeight: 0, alpha: 2.2, lifeMs: 170 };
  return several(width, (x) => ({ ...glint, x: x + 0.5, delayMs: (x / width) * SWEEP_MS }));
}

function sparks({ atlas, hueAt, unit }: Scene, { x, y }: Square, delayMs: number, force: number): Particle[] {
  return several(2, () => {
    const size = between(0.16, 0.34) * unit;
    return {
      texture: atlas.sparks[hueAt({ x, y })],
      x: x + Math.random(),
      y: y + Math.random(),
      width: size,
      height: size,
      alpha: 1.6,
      lifeMs: between(400, 700) * force,
      delayMs,
      thrown: { x: between(-3, 3), y: between(6, 16) * force },
    };
  });
}

function rings({ atlas }: Scene, squares: readonly Square[]): Particle[] {
  const middle = (axis: 'x' | 'y'): number =>
    squares.reduce((sum, square) => sum + square[axis], 0) / squares.length + 0.5;
  const ring = {
    texture: atlas.ring,
    x: middle('x'),
    y: middle('y'),
    width: 2,
    height: 2,
    endWidth: 3.5,
    endHeight: 3.5,
  };
  return [0, 110].map((delayMs) => ({ ...ring, alpha: 0.9, lifeMs: 420, delayMs }));
}

function risingLine({ atlas, width, height, unit }: Scene): Particle {
  return {
    texture: atlas.glow,
    x: width / 2,
    y: 0,
    width,
    height: 2.5 * unit,
    alpha: 0.55,
    lifeMs: 700,
    rises: height / unit / 0.7,
  };
}

/** Small tiles, thrown in from both lower corners. */
function confetti({ atlas, width, height, unit }: Scene): Particle[] {
  return several(42, (index) => ({
    texture: atlas.tiles[Mark.None][index % 7],
    x: index % 2 === 0 ? 0 : width,
    y: height * 0.3,
    width: 0.36 * unit,
    height: 0.36 * unit,
    alpha: 2.5,
    lifeMs: between(900, 1300),
    delayMs: between(0, 200),
    thrown: { x: ((index % 2 === 0 ? 1 : -1) * (between(0.1, 0.7) * width)) / unit, y: between(16, 30) },
  }));
}

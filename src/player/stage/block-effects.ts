import {
  CellsDestroyed,
  CellVanished,
  HardDropped,
  LevelRaised,
  LinesCleared,
  PerfectClearMade,
  PieceLocked,
  SpinMade,
} from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { QUAD } from '../../rules/points';
import { squaresOf, type Pose } from '../../rules/pose';
import type { Square } from '../../rules/shapes';
import { GameEnded, RecordPassed } from '../loop/ui-events';
import type { Atlas } from './block-atlas';
import type { Particle } from './particles';

/** A whole row flashes no sooner than this after the last, which keeps to under three flashes a second. */
const FLASH_GAP_MS = 350;
const SWEEP_MS = 110;

interface Scene {
  readonly atlas: Atlas;
  readonly width: number;
  readonly height: number;
  /** False leaves out all that flies. */
  readonly isFull: boolean;
  readonly msSinceSweep: number;
  /** The hue that a piece of this kind had in the last picture. */
  readonly pieceHue: (kind: number) => number;
  /** The hue of the locked cell that a square had in the last picture, if it had one. */
  readonly cellHue: (x: number, y: number) => number | null;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const several = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** What a frame's events look like. The least needed come first, because they give way if there are too many. */
export function effectsOf(events: readonly GameEvent[], scene: Scene): Particle[] {
  const vanished = eventsOf(events, CellVanished);
  const cleared = eventsOf(events, LinesCleared).flatMap(({ rows }) => rows);
  // Cells that went one by one have had their show.
  const swept = vanished.length > 0 ? [] : cleared;
  const burst = [...vanished, ...eventsOf(events, CellsDestroyed).flatMap(({ squares }) => squares)];
  const locked = eventsOf(events, PieceLocked).map(({ pose }) => pose);
  const drops = eventsOf(events, HardDropped);
  const spun = eventsOf(events, SpinMade).length > 0 ? locked.slice(-1) : [];
  const hueAt = ({ x, y }: Square): number => scene.cellHue(x, y) ?? scene.pieceHue(locked.at(-1)?.kind ?? 0);
  const isTriumph =
    events.some(({ name }) => name === PerfectClearMade.name || name === RecordPassed.name) ||
    eventsOf(events, GameEnded).some(({ isWon }) => isWon);

  const flying = (): Particle[] => [
    ...drops.flatMap(({ pose, rows }) => (rows > 0 ? dust(scene, pose) : [])),
    ...burst.flatMap((square) => sparks(scene, square, hueAt(square), 0, 1)),
    ...swept.flatMap((y) =>
      several(scene.width, (x) =>
        sparks(scene, { x, y }, hueAt({ x, y }), (x / scene.width) * SWEEP_MS, swept.length >= QUAD ? 1.4 : 1),
      ).flat(),
    ),
    ...(isTriumph ? confetti(scene) : []),
  ];
  return [
    ...(scene.isFull ? flying() : []),
    ...drops.flatMap(({ pose, rows }) => trail(scene, pose, rows)),
    // After a clear the piece's cells are no longer where it locked.
    ...[...burst, ...(cleared.length > 0 ? [] : locked.flatMap(squaresOf))].map((square) => flash(scene, square)),
    ...(scene.msSinceSweep >= FLASH_GAP_MS ? swept.flatMap((y) => sweep(scene, y)) : []),
    ...spun.flatMap((pose) => rings(scene, pose)),
    ...eventsOf(events, LevelRaised)
      .slice(-1)
      .map(() => risingLine(scene)),
  ];
}

function trail({ atlas, pieceHue }: Scene, pose: Pose, rows: number): Particle[] {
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

function dust({ atlas, pieceHue }: Scene, pose: Pose): Particle[] {
  return [...squaresOf(pose), ...squaresOf(pose)].map(({ x, y }) => ({
    texture: atlas.sparks[pieceHue(pose.kind)],
    x: x + Math.random(),
    y: y + between(1, 4),
    width: 0.1,
    height: 0.1,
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

function sparks({ atlas }: Scene, { x, y }: Square, hue: number, delayMs: number, force: number): Particle[] {
  return several(2, () => {
    const size = between(0.16, 0.34);
    return {
      texture: atlas.sparks[hue],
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

function rings({ atlas }: Scene, { x, y }: Pose): Particle[] {
  const ring = { texture: atlas.ring, x: x + 1.5, y: y + 1.5, width: 2, height: 2, endWidth: 3.5, endHeight: 3.5 };
  return [0, 110].map((delayMs) => ({ ...ring, alpha: 0.9, lifeMs: 420, delayMs }));
}

function risingLine({ atlas, width, height }: Scene): Particle {
  return { texture: atlas.glow, x: width / 2, y: 0, width, height: 2.5, alpha: 0.55, lifeMs: 700, rises: height / 0.7 };
}

/** Small tiles, thrown in from both lower corners. */
function confetti({ atlas, width, height }: Scene): Particle[] {
  return several(42, (index) => ({
    texture: atlas.tiles[index % 7],
    x: index % 2 === 0 ? 0 : width,
    y: height * 0.3,
    width: 0.36,
    height: 0.36,
    alpha: 2.5,
    lifeMs: between(900, 1300),
    delayMs: between(0, 200),
    thrown: { x: (index % 2 === 0 ? 1 : -1) * between(0.1, 0.7) * width, y: between(16, 30) },
  }));
}

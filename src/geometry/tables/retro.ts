import { QUAD } from './points';

// The numbers of the NTSC NES game. Times are in frames.

export const RETRO_RATE = 60.0988;

const FRAMES_PER_ROW = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];

export const framesPerRow = (level: number): number => FRAMES_PER_ROW.at(Math.max(level, 0)) ?? (level < 29 ? 2 : 1);

/** From a lock to the next piece: 10 in the two lowest rows, and 2 more for every four above, up to 18. */
export const entryFrames = (pivotRow: number): number =>
  Math.min(10 + 2 * Math.floor((Math.max(pivotRow, 0) + 2) / 4), 18);

export function retroLevel(startLevel: number, lines: number): number {
  const firstRise = Math.min(10 * startLevel + 10, Math.max(100, 10 * startLevel - 50));
  return lines < firstRise ? startLevel : startLevel + 1 + Math.floor((lines - firstRise) / 10);
}

/** At level 0. A clear of more than a quad pays as one. */
export const retroPoints = (lines: number): number => [0, 40, 100, 300, 1200][Math.min(lines, QUAD)];

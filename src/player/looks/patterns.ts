// Strokes in a box of 20 × 20, for both the stage's atlas and the page's SVG. A stroke of no length is a dot.
import type { PatternName } from '../../engine/presentation/looks';

export const PATTERN_BOX = 20;
export const PATTERN_INK = 'rgb(6 8 15 / 0.85)';
export const PATTERN_WIDTH = 2.2;

const PIECES = [
  'M5.5 9.5h9',
  'M6.3 9.5a3.7 3.7 0 1 0 7.4 0a3.7 3.7 0 1 0-7.4 0',
  'M10 5.5l4.2 7.2h-8.4z',
  'M6.5 6l7 7M13.5 6l-7 7',
  'M10 5v9M5.5 9.5h9',
  'M6.5 13l7-7',
  'M7 6v7M13 6v7',
];

/** Two to four dots of a grid of nine, each set once. */
const PENTOMINOES = '08 26 17 35 048 246 147 345 027 168 056 238 0268 1357 0248 2468 0246 0468'
  .split(' ')
  .map((dots) =>
    Array.from(dots, (dot) => `M${6 + (Number(dot) % 3) * 4} ${5.5 + Math.floor(Number(dot) / 3) * 4}h.01`).join(''),
  );

/** One, two and three rising chevrons, and then a crown. */
const BANDS = [
  'M6 11l4-3 4 3',
  'M6 9l4-3 4 3M6 13l4-3 4 3',
  'M6 6.8l4-2.4 4 2.4M6 10.6l4-2.4 4 2.4M6 14.4l4-2.4 4 2.4',
  'M5.5 13V6.5l2.5 3 2-4 2 4 2.5-3V13z',
];

/** By hue, as a palette is. Grey cells are the plain ones. */
export const PATTERNS: readonly string[] = [...PIECES, ...PENTOMINOES, '', ...BANDS];

/** The patterns that a system can give its cells, but for the dot and the star, which are filled shapes. */
export const NAMED_PATTERNS: Readonly<Partial<Record<PatternName, string>>> = {
  ring: 'M4.5 9.3a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M10 9.3h.01',
  cross: 'M4.5 4l11 11M15.5 4l-11 11',
  diamond: 'M10 3.5l6 6-6 6-6-6z',
  stripes: 'M4 5h12M4 9.5h12M4 14h12',
  crack: 'M11.5 2.5l-3 5 3.5 3-3 5.5M8.5 7.5l-4.5 1M12 10.5l4.5 1.5',
  bolt: 'M12 3l-5.5 7h7L8 16',
};

/** Whether a square is dark, in a pattern that spans many. */
export type Weave = (x: number, y: number) => boolean;

/** How much of its light a dark square keeps. */
export const WEAVE_SHADE = 0.45;

/** For squares that are too small to have a pattern each. By hue, as far as they go. */
export const WEAVES: readonly Weave[] = [
  (_x, y) => y % 3 === 0,
  (x, y) => x % 4 === 0 || y % 4 === 0,
  (x, y) => x % 3 === 1 && y % 3 === 1,
  (x, y) => ((x >> 1) + (y >> 1)) % 2 === 0,
  (x) => x % 3 === 0,
  (x, y) => (x + y) % 4 === 0,
  (x, y) => (x + y) % 2 === 0,
];

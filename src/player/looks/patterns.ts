// Strokes in a box of 20 × 20, for both the stage's atlas and the page's SVG. A stroke of no length is a dot.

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

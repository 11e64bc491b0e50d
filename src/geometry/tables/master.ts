// The numbers of the first Grand Master game. Times are in frames.

export const MASTER_RATE = 59.84;
export const LAST_LEVEL = 999;
export const SECTION_LEVELS = 100;

/** What a row is in the table below. */
export const ROW_PARTS = 256;

/** From a level on, the parts of a row that a piece falls in a frame. */
// prettier-ignore
const GRAVITY = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80],
  [120, 96], [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96], [236, 128], [239, 160],
  [243, 192], [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024], [400, 1280], [420, 1024], [450, 768], [500, 5120],
];

export const partsPerFrame = (level: number): number => (GRAVITY.findLast(([from]) => level >= from) ?? GRAVITY[0])[1];

/** The level that only a clear gets past. */
export const levelStop = (level: number): number =>
  Math.min(level - (level % SECTION_LEVELS) + SECTION_LEVELS - 1, LAST_LEVEL - 1);

/** The score that each grade takes, from the lowest: 9 to 1, and then S1 to S9. */
export const GRADE_SCORES = [0, 4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200].map(
  (hundreds) => hundreds * 100,
);

/** The grade after those, for passing all of {@link CHECKS}. */
export const GM = GRADE_SCORES.length;

export const gradeName = (grade: number): string =>
  grade === GM ? 'GM' : grade < 9 ? `${9 - grade}` : `S${grade - 8}`;

/** The score that is needed on reaching a level, and the time by which. */
export const CHECKS = [
  { level: 300, score: 12_000, byMs: 255_000 },
  { level: 500, score: 40_000, byMs: 450_000 },
  { level: LAST_LEVEL, score: 126_000, byMs: 810_000 },
];

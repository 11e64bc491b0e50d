/**
 * Microseconds a row at levels 1 to 20: (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, rounded.
 * It is a table because powers differ in their last digits between JavaScript engines.
 */
const MICROS_PER_ROW = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
  11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

export const FASTEST_LEVEL = MICROS_PER_ROW.length;

export function microsPerRow(level: number): number {
  return MICROS_PER_ROW[Math.min(Math.max(Math.floor(level), 1), FASTEST_LEVEL) - 1];
}

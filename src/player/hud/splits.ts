import type { PacePoint } from '../../components/records';

const SPLIT_LINES = 10;

interface Split {
  readonly lines: number;
  readonly timeMs: number;
  /** Behind the best game if positive, ahead if negative, and null with no best game. */
  readonly gapMs: number | null;
}

const timeAt = (pace: readonly PacePoint[], lines: number): number | undefined =>
  pace.find(([, reached]) => reached >= lines)?.[0];

/** The last multiple of ten lines that a game has passed. */
export function latestSplit(pace: readonly PacePoint[], bestPace: readonly PacePoint[]): Split | null {
  const lines = Math.floor((pace.at(-1)?.[1] ?? 0) / SPLIT_LINES) * SPLIT_LINES;
  const [timeMs, bestMs] = [timeAt(pace, lines), timeAt(bestPace, lines)];
  if (lines === 0 || timeMs === undefined) return null;
  return { lines, timeMs, gapMs: bestMs === undefined ? null : timeMs - bestMs };
}

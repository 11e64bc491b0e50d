import { refusal } from '../engine/params';

/** Lets 60 calls of `advance(1000 / 60)` come to a whole second. */
const ROUNDING_SLACK_MS = 1e-6;

/** The ticks in some time. The fraction that is left over is kept in `spare`, for the next call. */
export function wholeTicks(spare: { ms: number }, ms: number): number {
  if (!Number.isFinite(ms) || ms < 0) throw refusal('The time to advance', 'a number of milliseconds from 0 up', ms);
  const ticks = Math.floor(spare.ms + ms + ROUNDING_SLACK_MS);
  spare.ms += ms - ticks;
  return ticks;
}

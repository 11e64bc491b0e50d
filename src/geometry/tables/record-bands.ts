/** The share of the best score at which each band ends. Past the last comes one more band: a new record. */
export const BAND_LIMITS = [0.5, 0.75, 1];

export const NO_BAND = 0;

/** 1 to 4 as the score climbs towards the best and past it, or {@link NO_BAND} when there is no best. */
export function recordBand(score: number, best: number): number {
  return best === 0 ? NO_BAND : 1 + BAND_LIMITS.filter((limit) => score > best * limit).length;
}

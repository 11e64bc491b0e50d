import { DAILY } from '../../geometry/tables/online-limits';

export const DAY_MS = 86_400_000;

/** As `2026-12-31`, in UTC. */
export const dayOf = (epochMs: number): string => new Date(epochMs).toISOString().slice(0, 10);

export const endOf = (day: string): number => Date.parse(day) + DAY_MS;

export function mondayOf(day: string): string {
  const date = new Date(day);
  return dayOf(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS);
}

/** The lists that a game of that day is on: the main one first, and then the week's. */
export const periodsOf = (board: string, day: string): string[] => (board === DAILY ? [day] : ['all', mondayOf(day)]);

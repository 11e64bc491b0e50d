import type { Leaderboard } from '../../game/ranking';

const LOCALE = 'en';

const numbers = new Intl.NumberFormat(LOCALE);
const withDecimals = [0, 1, 2, 3].map(
  (digits) => new Intl.NumberFormat(LOCALE, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);
const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });

const moments = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

export const formatMoment = (epochMs: number): string => moments.format(epochMs);
export const formatNumber = (value: number): string => numbers.format(value);
export const formatDate = (epochMs: number): string => dates.format(epochMs);

export const formatDecimal = (value: number, decimals: number): string => withDecimals[decimals].format(value);

/** As `1:02.345`. It is cut, not rounded, so that a running clock is never ahead. */
export function formatTime(ms: number, decimals = 3): string {
  const step = 10 ** (3 - decimals);
  const seconds = (Math.floor((ms % 60_000) / step) * step) / 1000;
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  const lead = hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}` : minutes;
  return `${lead}:${seconds < 10 ? '0' : ''}${formatDecimal(seconds, decimals)}`;
}

/** As `−0.420` or `+1.250`, in seconds. */
export const formatGap = (ms: number): string => `${ms < 0 ? '−' : '+'}${formatDecimal(Math.abs(ms) / 1000, 3)}`;

/** The figure that a leaderboard ranks by. */
export function formatResult(
  { rankedBy }: Pick<Leaderboard, 'rankedBy'>,
  { score, timeMs }: { score: number; timeMs: number },
): string {
  return rankedBy === 'time' ? formatTime(timeMs) : formatNumber(score);
}

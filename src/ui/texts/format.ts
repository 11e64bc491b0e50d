import { computed } from '@preact/signals';
import type { Leaderboard } from '../../game/ranking';
import { locale } from './locale';

const formats = computed(() => ({
  number: new Intl.NumberFormat(locale.value),
  compact: new Intl.NumberFormat(locale.value, { notation: 'compact', maximumSignificantDigits: 4 }),
  decimals: [0, 1, 2, 3].map(
    (digits) => new Intl.NumberFormat(locale.value, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  ),
  date: new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium' }),
  moment: new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium', timeStyle: 'short' }),
}));

/** From `shortFrom` up it is rounded, as `12.35M`, to fit the room that it has. */
export const formatNumber = (value: number, shortFrom = 1e9): string =>
  formats.value[value < shortFrom ? 'number' : 'compact'].format(value);
export const formatForHud = (value: number): string => formatNumber(value, 1e7);
export const formatDecimal = (value: number, decimals: number): string =>
  formats.value.decimals[decimals].format(value);
export const formatDate = (epochMs: number): string => formats.value.date.format(epochMs);
export const formatMoment = (epochMs: number): string => formats.value.moment.format(epochMs);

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

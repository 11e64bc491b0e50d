import { computed, signal } from '@preact/signals';
import type { Ranking } from '../runtime/leaderboards/ranking';
import { numberFormatsOf, type NumberFormats } from './number-formats';

/** The tag that numbers and dates are written for. */
export const locale = signal('en');

const numbers = computed(() => numberFormatsOf(locale.value));
const dates = computed(() => ({
  date: new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium' }),
  day: new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium', timeZone: 'UTC' }),
  dateTime: new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium', timeStyle: 'short' }),
}));

/** In the language of the moment. */
export const siteFormats: NumberFormats = {
  number: (value, shortFrom) => numbers.value.number(value, shortFrom),
  percent: (value) => numbers.value.percent(value),
  decimal: (value, decimals) => numbers.value.decimal(value, decimals),
  time: (ms, decimals) => numbers.value.time(ms, decimals),
};

export const { number: formatNumber, decimal: formatDecimal, time: formatTime } = siteFormats;
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
export const formatDate = (epochMs: number): string => dates.value.date.format(epochMs);
/** Of a day such as `2026-12-31`, which is the same wherever the player is. */
export const formatDay = (day: string): string => dates.value.day.format(Date.parse(day));
export const formatDateTime = (epochMs: number): string => dates.value.dateTime.format(epochMs);

/** The figure that a leaderboard ranks by. */
export function formatResult(
  { rankedBy, figure }: Ranking,
  { score, timeMs }: { score: number; timeMs: number },
): string {
  return rankedBy === 'time' || figure === 'survival' ? formatTime(timeMs) : formatNumber(score);
}

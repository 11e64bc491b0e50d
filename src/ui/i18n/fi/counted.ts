import { formatNumber } from '../format';

/** Any number but one takes the partitive. */
export const counted = (count: number, one: string, many: string): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

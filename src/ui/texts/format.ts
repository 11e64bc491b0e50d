const LOCALE = 'en';

const numbers = new Intl.NumberFormat(LOCALE);
const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });

export const formatNumber = (value: number): string => numbers.format(value);
export const formatDate = (epochMs: number): string => dates.format(epochMs);

/** Numbers and times, as one language writes them. */
export interface NumberFormats {
  /** From `shortFrom` up it is rounded, as `12.35M`, to fit the room that it has. */
  readonly number: (value: number, shortFrom?: number) => string;
  readonly decimal: (value: number, decimals: number) => string;
  readonly percent: (value: number) => string;
  /** As `1:02.345`. It is cut, not rounded, so that a running clock is never ahead. */
  readonly time: (ms: number, decimals?: number) => string;
}

export function numberFormatsOf(locale: string): NumberFormats {
  const whole = new Intl.NumberFormat(locale);
  const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 4 });
  const share = new Intl.NumberFormat(locale, { style: 'percent' });
  const fixed = [0, 1, 2, 3].map(
    (digits) => new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return {
    number: (value, shortFrom = 1e9) => (value < shortFrom ? whole : compact).format(value),
    decimal: (value, decimals) => fixed[decimals].format(value),
    percent: (value) => share.format(value / 100),
    time(ms, decimals = 3) {
      const step = 10 ** (3 - decimals);
      const seconds = (Math.floor((ms % 60_000) / step) * step) / 1000;
      const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
      const lead = hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}` : minutes;
      return `${lead}:${seconds < 10 ? '0' : ''}${fixed[decimals].format(seconds)}`;
    },
  };
}

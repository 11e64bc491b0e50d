import { accepts, type NumberParam } from '../../engine/params';

/** Players state their handling in frames of a 60 Hz display. */
export const MS_PER_FRAME = 1000 / 60;

/**
 * Reads what was typed for a setting: `133`, `133 ms`, `8,5 f` (frames), `×20` or `instant`.
 * `groupMark` is what the page writes between thousands.
 * Returns null if it is none of those, or outside the setting's range.
 */
export function readTypedNumber(text: string, param: NumberParam, groupMark = ','): number | string | null {
  const plain = text.normalize('NFKC').replace(/\s/g, '').toLowerCase();
  const typed = plain.replace(/^-?[1-9]\d{0,2}(?:[.,'’]\d{3})+(?![\d])/, (digits) => digits.replaceAll(groupMark, ''));
  const word = /^(∞|inf|infinite|infinity)$/.test(typed) ? 'instant' : typed;
  if (param.words?.includes(word)) return word;

  // With the other mark, is 1.500 one and a half, or fifteen hundred? It is not guessed.
  if (/(^|[^\d])[1-9]\d{0,2}[.,]\d{3}(?!\d)/.test(typed)) return null;
  const match = /^[x×]?(-?(?:\d+(?:[.,]\d+)?|[.,]\d+))(\D*)$/.exec(typed);
  if (!match) return null;
  const number = Number(match[1].replace(',', '.'));
  const unit = match[2].replace('x', '×');
  const isFrames = param.unit === 'ms' && /^f(rames?)?$/.test(unit);
  // A tick is a millisecond, so a time is rounded to that.
  const value = param.unit === 'ms' ? Math.round(number * (isFrames ? MS_PER_FRAME : 1)) : number;
  return (isFrames || unit === '' || unit === param.unit?.replace(/\s/g, '').toLowerCase()) && accepts(param, value)
    ? value
    : null;
}

// How much JSON there is, without parsing it.
import { problem } from './problems';
import type { FileFormat } from './versions';

const MAX_DEPTH = 16;

export function checkSize(bytes: number, { noun, maxBytes }: FileFormat): void {
  if (bytes > maxBytes) throw problem('tooLarge', noun, maxBytes);
}

/** What some data takes of a file's limits. */
export function sizeOf(data: object, format: FileFormat): { bytes: number; values: number } {
  const text = JSON.stringify(data);
  return {
    bytes: new TextEncoder().encode(text).length,
    values: checkOutline(text, { ...format, maxValues: Infinity }),
  };
}

/** Why a file of that size would be refused, if it would. */
export function excessOf({ bytes, values }: ReturnType<typeof sizeOf>, format: FileFormat): Error | null {
  const { noun, maxBytes, maxValues } = format;
  if (bytes > maxBytes) return problem('tooLarge', noun, maxBytes);
  return values > maxValues ? problem('tooManyValues', noun, maxValues) : null;
}

/** Throws if a file with this text, of this size, would be refused as past the limits. */
export function checkLimits(text: string, bytes: number, format: FileFormat): void {
  checkSize(bytes, format);
  checkOutline(text, format);
}

/** Returns the number of values. */
export function checkOutline(text: string, { noun, maxValues }: FileFormat): number {
  let [depth, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === '}' || mark === ']') depth--;
    else if (mark === '{' || mark === '[' || mark === ',') {
      if (mark !== ',' && ++depth > MAX_DEPTH) throw problem('tooDeep', MAX_DEPTH);
      if (++values > maxValues) throw problem('tooManyValues', noun, maxValues);
    }
  }
  if (depth > 0) throw problem('notJson', 'Unexpected end of JSON input');
  return values;
}

/** Most of a large file is text, which a search crosses far faster than a loop does. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

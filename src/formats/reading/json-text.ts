import { problem } from './problems';
import type { FileFormat } from './versions';

const MAX_DEPTH = 16;

/** What a chat puts around pasted JSON. */
const CODE_FENCE = /^```\w*|```$/g;

export function checkSize(bytes: number, { noun, maxBytes }: FileFormat): void {
  if (bytes > maxBytes) throw problem('tooLarge', noun, maxBytes);
}

/** A file's JSON. Whatever is past the format's limits, or cut off, is refused before the slow work of parsing. */
export function readJsonText(whole: string, format: FileFormat): unknown {
  checkSize(whole.length, format);
  const head = whole.slice(0, 256).replace('ï»¿', '').trim();
  // One of ours with a remark above it is left to the parser, which names what is in the way.
  if (head !== '' && !/^[{`]|"cellfall-/.test(head)) throw problem('notOurs', format.noun);
  const text = whole.trim().replace(CODE_FENCE, '');
  if (text === '') throw problem('empty');
  checkOutline(text, format);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const detail = (cause as Error).message.replace(/[\s\p{Cc}]+/gu, ' ');
    // The parser tells the place only in its message: V8 by position, and Firefox by line.
    const [, position, line] = /position (\d+)|line (\d+)/.exec(detail) ?? [];
    const at = position ? text.slice(0, Number(position)).split('\n').length : Number(line) || undefined;
    throw problem('notJson', detail.replace(/position \d+.*/, `line ${at}`), at);
  }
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
function checkOutline(text: string, { noun, maxValues }: FileFormat): number {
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

import { problem } from './problems';
import type { FileFormat } from './versions';

const MAX_DEPTH = 16;

/** A file's text, as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or an old Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** What a chat puts around pasted JSON. */
const CODE_FENCE = /^```\w*|```$/g;

export function checkSize(bytes: number, { noun, maxBytes }: FileFormat): void {
  if (bytes > maxBytes) throw problem('tooLarge', noun, maxBytes);
}

/** A file's JSON. Whatever is past the format's limits, or cut off, is refused before the slow work of parsing. */
export function readJsonFile(bytes: Uint8Array, format: FileFormat): unknown {
  checkSize(bytes.length, format);
  const head = decodeText(bytes.subarray(0, 256)).replace('ï»¿', '').trim();
  // One of ours with a remark above it is left to the parser, which names what is in the way.
  if (head !== '' && !/^[{`]|"cellfall-/.test(head)) throw problem('notOurs', format.noun);
  const text = decodeText(bytes).trim().replace(CODE_FENCE, '');
  if (text === '') throw problem('empty');
  checkOutline(text, format);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const detail = (cause as Error).message.replace(/[\s\p{Cc}]+/gu, ' ');
    const lineAt = (_match: string, position: string): string =>
      `line ${text.slice(0, Number(position)).split('\n').length}`;
    throw problem('notJson', detail.replace(/position (\d+).*/, lineAt));
  }
}

/** Throws if a file with this text, of this size, would be refused as past the limits. */
export function checkLimits(text: string, bytes: number, format: FileFormat): void {
  checkSize(bytes, format);
  checkOutline(text, format);
}

function checkOutline(text: string, { noun, maxValues }: FileFormat): void {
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

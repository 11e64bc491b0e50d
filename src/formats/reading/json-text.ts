import { checkOutline, checkSize } from './json-size';
import { problem } from './problems';
import type { FileFormat } from './versions';

/** What a chat puts around pasted JSON. */
const CODE_FENCE = /^```\w*|```$/g;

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

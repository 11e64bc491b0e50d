import { fromUint8Array, toUint8Array } from 'js-base64';
import { checkSize } from './json-size';
import { readJsonText } from './json-text';
import { problem } from './problems';
import type { FileFormat } from './versions';

// A link is the page's address, a mark such as #replay=, and a file's JSON in zlib and base64url. zlib's checksum is
// what shows that a link was cut off or altered. Being after the #, none of it reaches a server.

const MAX_LINK_BYTES = 100_000;
const MAX_UNPACKED_BYTES = 500_000;

/** How many words of a sentence may follow a link that is broken over lines. */
const WORDS_TRIED = 50;

/** Null if the data is too large for a link. */
export async function writeLink(page: string, format: FileFormat, data: object): Promise<string | null> {
  const json = new Blob([JSON.stringify(data)]);
  if (json.size > Math.min(format.maxBytes, MAX_UNPACKED_BYTES)) return null;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const link = `${page}#${format.noun}=${fromUint8Array(new Uint8Array(packed), true)}`;
  // The rest of the limit is for what mail and chats add.
  return link.length <= MAX_LINK_BYTES / 2 ? link : null;
}

/** What follows a format's mark in some text, or null if it has none. */
export function afterMark(text: string, { noun }: FileFormat): string | null {
  const plain = percentDecoded(text.slice(0, MAX_LINK_BYTES)).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const mark = new RegExp(Array.from(`#${noun}=`).join('\\s*')).exec(plain);
  return mark && plain.slice(mark.index + mark[0].length);
}

/** The JSON in a link, also one that a chat has wrapped, broken over lines or percent-encoded. */
export async function readLink(text: string, format: FileFormat): Promise<unknown> {
  const unpacked = { ...format, maxBytes: Math.min(format.maxBytes, MAX_UNPACKED_BYTES) };
  checkSize(text.length, { ...format, maxBytes: MAX_LINK_BYTES });
  const rest = afterMark(text, format);
  if (rest === null) throw problem('notALink', format.noun);

  // The link may go on after a space, or a sentence may. The checksum tells which.
  const words = (/^[\w\s-]*/.exec(rest)?.[0] ?? '').trim().split(/\s+/);
  for (let count = 1; count <= words.length; count++) {
    if (count > 1 && count < words.length - WORDS_TRIED) continue;
    const json = await unpack(words.slice(0, count).join(''), unpacked.maxBytes);
    if (json) checkSize(json.size, unpacked);
    if (json) return readJsonText(await json.text(), unpacked);
  }
  throw problem('damagedLink');
}

export function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );
}

/** Null if the data is incomplete or wrong. It stops as soon as the content is too large. */
async function unpack(base64url: string, maxBytes: number): Promise<Blob | null> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const packed = toUint8Array(base64url);
    const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    for (let chunk = await reader.read(); !chunk.done && size <= maxBytes; chunk = await reader.read()) {
      chunks.push(chunk.value);
      size += chunk.value.length;
    }
  } catch {
    return null;
  }
  return size > 0 ? new Blob(chunks) : null;
}

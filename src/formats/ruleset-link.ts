import { checkRulesetSize, MAX_RULESET_BYTES, readRulesetFile, rulesetData, type RulesetFile } from './ruleset-file';

// A link is the page's address, this mark, and the ruleset's JSON in zlib and base64url. zlib's checksum is what
// shows that a link was cut off or altered. Being after the #, none of it reaches a server.
const MARK = '#ruleset=';

export async function rulesetLink(page: string, file: RulesetFile): Promise<string> {
  const packed = new Blob([JSON.stringify(rulesetData(file))]).stream().pipeThrough(new CompressionStream('deflate'));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await new Response(packed).arrayBuffer())));
  return page + MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Reads a link, also one that a chat has wrapped, broken over lines or percent-encoded. */
export async function readRulesetLink(text: string): Promise<RulesetFile> {
  checkRulesetSize(text.length);
  const plain = text.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const start = plain.indexOf(MARK);
  if (start < 0) throw new Error(`This is not a link to a ruleset: it has no “${MARK}”.`);

  // The link may go on after a space, or a sentence may. The checksum tells which.
  const words =
    /^[\w\s-]*/
      .exec(plain.slice(start + MARK.length))?.[0]
      .trim()
      .split(/\s+/) ?? [];
  for (let count = 1; count <= Math.min(words.length, 100); count++) {
    const bytes = await unpack(words.slice(0, count).join(''));
    if (bytes) return readRulesetFile(bytes);
  }
  throw new Error('This link is cut off or damaged. Ask for it again, and copy the whole of it.');
}

/** Null if the data is incomplete or wrong. It stops as soon as the content is too large. */
async function unpack(base64url: string): Promise<Uint8Array | null> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const packed = Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    for (let chunk = await reader.read(); !chunk.done && size <= MAX_RULESET_BYTES; chunk = await reader.read()) {
      chunks.push(chunk.value);
      size += chunk.value.length;
    }
  } catch {
    return null;
  }
  return size > 0 ? new Uint8Array(await new Blob(chunks).arrayBuffer()) : null;
}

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

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.');
  try {
    return JSON.parse(text.trim().replace(CODE_FENCE, ''));
  } catch (cause) {
    throw new Error(
      `This is not valid JSON; it may be cut off or mistyped. (${(cause as Error).message.replace(/\s+/g, ' ')})`,
      { cause },
    );
  }
}

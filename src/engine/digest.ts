/** JSON with every object's keys sorted, so that equal data gives equal text. */
export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    // JSON would write these as {}, and hide their content from the hash.
    if (value instanceof Map || value instanceof Set) return Array.from<unknown>(value);
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Spreads every bit of a 32-bit number over all the others (MurmurHash3's finishing constants). */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function digest32(text: string, salt = 0): number {
  let bits = salt;
  for (let index = 0; index < text.length; index++) bits = scramble(bits + text.charCodeAt(index));
  return bits;
}

export const hexDigest32 = (text: string, salt = 0): string => digest32(text, salt).toString(16).padStart(8, '0');

/** A 64-bit checksum in hex. It catches accidents, not forgeries. */
export function digest(text: string): string {
  return [0x243f6a88, 0x13198a2e].map((salt) => hexDigest32(text, salt)).join('');
}

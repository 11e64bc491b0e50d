import { CODE_ALPHABET, CODE_LENGTH } from '../../geometry/tables/online-limits';

const CODE = `[${CODE_ALPHABET}]{${CODE_LENGTH}}`;

/** The code in what was typed or pasted: itself, in any case and with any spaces, or the room's link. */
export function codeIn(text: string): string | null {
  const plain = text.normalize('NFKC').toUpperCase();
  const inLink = new RegExp(`(?:ROOM|MATCH)/(${CODE})(?![A-Z\\d])`).exec(plain)?.[1];
  return inLink ?? new RegExp(`^${CODE}$`).exec(plain.replace(/[^\p{L}\p{N}]/gu, ''))?.[0] ?? null;
}

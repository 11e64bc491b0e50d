export const MAX_NAME_CHARACTERS = 16;

/** The longest emoji fit. Only a pile of combining marks goes past it. */
const CODE_UNITS_PER_CHARACTER = 16;
export const MAX_NAME_CODE_UNITS = MAX_NAME_CHARACTERS * CODE_UNITS_PER_CHARACTER;

/** Cuts text to the length of a name, counting characters as a reader does: a flag or a family emoji is one. */
export function limitName(text: string, maxCharacters = MAX_NAME_CHARACTERS): string {
  if (text.length <= maxCharacters) return text;
  let name = '';
  let characters = 0;
  // Each step of a segmenter costs as much as its whole text.
  const start = text.slice(0, (maxCharacters + 1) * CODE_UNITS_PER_CHARACTER);
  for (const { segment } of new Intl.Segmenter().segment(start)) {
    if (++characters > maxCharacters || name.length + segment.length > maxCharacters * CODE_UNITS_PER_CHARACTER) break;
    name += segment;
  }
  return name;
}

/** A typed name as it is stored. One with nothing to see becomes empty, which is shown as the default name. */
export function cleanName(text: string, maxCharacters = MAX_NAME_CHARACTERS): string {
  const name = limitName(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim(), maxCharacters).trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

export const MAX_NAME_CHARACTERS = 16;

/** Sixteen of the longest emoji fit. Only a pile of combining marks goes past it. */
export const MAX_NAME_CODE_UNITS = 256;

/** Cuts text to the length of a name, counting characters as a reader does: a flag or a family emoji is one. */
export function limitName(text: string): string {
  let name = '';
  let characters = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (++characters > MAX_NAME_CHARACTERS || name.length + segment.length > MAX_NAME_CODE_UNITS) break;
    name += segment;
  }
  return name;
}

/** A typed name as it is stored. One with nothing to see becomes empty, which is shown as the default name. */
export function cleanName(text: string): string {
  const name = limitName(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim()).trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

import type { JSX } from 'preact';
import type { Credit } from '../../formats/ruleset/ruleset-file';
import { galleryTexts } from '../../locales/en/gallery';

/** Says what a remix was made from. The marks keep a name that runs from right to left in its place. */
export function CreditNote({ credit }: { credit?: Credit }): JSX.Element | null {
  const isolated = (text: string): string => `\u2068${text}\u2069`;
  return credit ? (
    <p class="note credit">{galleryTexts.remixOf(isolated(credit.title), isolated(credit.author))}</p>
  ) : null;
}

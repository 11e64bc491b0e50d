// The gallery's items, from the server and from the site itself.
import { searchWordsOf, type Card, type GalleryItem, type GalleryQuery } from '../../formats/online/gallery';
import { say } from '../../locales/chosen-language';
import { askServer } from '../../online/ask-server';
import { withScripts } from '../../rulesets/scripts/loaded';
import { shippedDrills } from '../../runtime/blocks/levels';
import { checkItemFile, exhibitOf, type ItemFile } from '../../runtime/gallery/exhibit';
import { SHIPPED } from '../stores/rulesets';
import { settings } from '../stores/saves';
import { siteUrl } from '../stores/server';

export type Item = GalleryItem & { readonly file: ItemFile };

const SHIPPED_PREFIX = 'shipped:';
const MAKER = 'Cellfall';

export const isShipped = ({ id }: Pick<Card, 'id'>): boolean => id.startsWith(SHIPPED_PREFIX);

let exhibited: Item[] | undefined;

/** In the language of the moment. */
function shippedItems(): Item[] {
  exhibited ??= [...SHIPPED, ...shippedDrills()].map((file) => {
    const id = SHIPPED_PREFIX + file.name;
    const unpublished = {
      version: 1,
      plays: 0,
      likes: 0,
      publishedAt: 0,
      isWithdrawn: false,
      isLiked: false,
      owner: null,
    };
    return { ...exhibitOf(file), ...unpublished, id, latest: id, author: MAKER, file };
  });
  return exhibited.map((item) => ({ ...item, title: say(item.title), description: say(item.description) }));
}

/** As the server searches its own. */
export function findShipped({ q, kind, author }: GalleryQuery): Item[] {
  const wanted = searchWordsOf(q);
  return shippedItems().filter((item) => {
    const words = searchWordsOf(`${item.title} ${item.description} ${MAKER}`);
    const hasWords =
      wanted.length > 0 ? wanted.every((start) => words.some((word) => word.startsWith(start))) : q.trim() === '';
    return hasWords && (kind ?? item.kind) === item.kind && (author ?? MAKER) === MAKER;
  });
}

/** It throws the server's refusal, or why this copy can't read the file. */
export async function loadItem(id: string): Promise<Item> {
  const shipped = isShipped({ id }) && shippedItems().find((item) => item.id === id);
  if (shipped) return shipped;
  const name = encodeURIComponent(settings.peek().lastName);
  const item = await askServer<GalleryItem>(siteUrl(`api/gallery/${encodeURIComponent(id)}?name=${name}`));
  return { ...item, file: await withScripts(() => checkItemFile(item.file)) };
}

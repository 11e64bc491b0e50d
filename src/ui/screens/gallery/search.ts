import type { GalleryQuery } from '../../../formats/online/gallery';
import { tabSignal } from '../../stores/tab-storage';

/** What the gallery shows. `starts` has where each page begins, from the second to the one that is open. */
export const search = tabSignal<GalleryQuery & { starts: string[] }>('gallery', { q: '', sort: 'new', starts: [] });

export function searchFor(changes: Partial<GalleryQuery>): void {
  search.value = { ...search.peek(), ...changes, starts: [] };
}

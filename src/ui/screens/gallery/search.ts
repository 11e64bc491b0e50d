import type { GalleryQuery } from '../../../formats/online/gallery';
import { show } from '../../route/route';
import { tabSignal } from '../../stores/tab-storage';

/** What the gallery shows. `starts` has where each page begins, from the second to the one that is open. */
export const search = tabSignal<Omit<GalleryQuery, 'author'> & { starts: string[] }>('gallery', {
  q: '',
  sort: 'new',
  starts: [],
});

export function searchFor(changes: Partial<Omit<GalleryQuery, 'author'>>): void {
  search.value = { ...search.peek(), ...changes, starts: [] };
}

/** With no author, it is everybody's. */
export function showWorksOf(author?: string): void {
  searchFor({ q: '', kind: undefined });
  show({ path: author ? `/gallery/${encodeURIComponent(author)}` : '/gallery' });
}

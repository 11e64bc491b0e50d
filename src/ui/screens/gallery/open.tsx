import type { JSX } from 'preact';
import { refusalText } from '../../../locales/en/online';
import { loadItem } from '../../gallery/items';
import { tell } from '../../stores/notices';
import { hasServer, lookForServer } from '../../stores/server';
import { GalleryScreen } from './gallery-screen';
import { ItemScreen } from './item-screen';
import '../levels/levels.css';
import './gallery.css';

export const openGallery = (author: string): JSX.Element => <GalleryScreen author={author || undefined} />;

export async function openItem(id: string): Promise<JSX.Element | null> {
  try {
    // A link may be the first thing that this page has asked of its server.
    const [item] = await Promise.all([loadItem(id), hasServer.peek() || lookForServer()]);
    return <ItemScreen key={item} first={item} />;
  } catch (error) {
    tell(refusalText(error));
    return null;
  }
}

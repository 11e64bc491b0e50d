import type { JSX } from 'preact';
import type { Card } from '../../../formats/online/gallery';
import { texts } from '../../../locales/en/core';
import { galleryTexts } from '../../../locales/en/gallery';
import { openRoomUnder, playItem, remix, withItem } from '../../gallery/item-actions';
import { isShipped } from '../../gallery/items';
import { ItemPicture } from '../../games/item-picture';
import { showItem } from '../../route/route';
import { hasServer } from '../../stores/server';
import { Button } from '../../widgets/button';

export function ItemCard({ card }: { card: Card }): JSX.Element {
  const [{ id, kind, title, author, picture, hasScripts }, words] = [card, galleryTexts];
  return (
    <li class="item-card" data-row>
      <button type="button" class="level-tile" onClick={() => showItem(id)}>
        <ItemPicture picture={picture} />
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <small>
          <bdi>{author}</bdi>
        </small>
        {!isShipped(card) && <small>{words.counts(card)}</small>}
        <small class="badge">{[words.kindOf[kind], hasScripts && words.scripted].filter(Boolean).join(' · ')}</small>
      </button>
      <div class="tools minor">
        <Button label={texts.menu.play} onPress={() => withItem(id, playItem)} />
        {kind === 'ruleset' && hasServer.value && (
          <Button label={words.room} onPress={() => withItem(id, openRoomUnder)} />
        )}
        <Button label={words.remix} onPress={() => withItem(id, remix)} />
      </div>
    </li>
  );
}

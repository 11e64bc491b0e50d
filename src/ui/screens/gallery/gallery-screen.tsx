import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  KINDS,
  MAX_SEARCH,
  type Card,
  type GalleryPage,
  type GalleryQuery,
  type Kind,
} from '../../../formats/online/gallery';
import { texts } from '../../../locales/en/core';
import { galleryTexts } from '../../../locales/en/gallery';
import { onlineTexts, refusalText } from '../../../locales/en/online';
import { askServer } from '../../../online/ask-server';
import { findShipped } from '../../gallery/items';
import { BackButton } from '../../route/back-button';
import { goUp } from '../../route/route';
import { refreshSaves } from '../../stores/saves';
import { hasServer, siteUrl } from '../../stores/server';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { TextField } from '../../widgets/text-field';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ItemCard } from './item-card';
import { search, searchFor, showWorksOf } from './search';

/** So that a word which is being typed is one request. */
const TYPING_MS = 200;

function usePage(query: GalleryQuery): GalleryPage | string | null {
  const given = Object.entries<string | undefined>(query).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  const wanted = `api/gallery?${new URLSearchParams(given).toString()}`;
  const [path, setPath] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(setPath, query.q ? TYPING_MS : 0, wanted);
    return () => clearTimeout(timer);
  }, [wanted]);
  const answer = useLoaded(`${path} ${String(hasServer.value)}`, async () =>
    hasServer.peek() ? askServer<GalleryPage>(siteUrl(path)).catch(refusalText) : { items: [] },
  );
  // The last page stays while the next loads, so that nothing jumps.
  const last = useRef(answer);
  return (last.current = answer ?? last.current);
}

function Cards({ items, label }: { items: readonly Card[]; label: string }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <ul class="item-cards" aria-label={label}>
      {items.map((card) => (
        <ItemCard key={card.id} card={card} />
      ))}
    </ul>
  );
}

/** What players have published on this server, and then what comes with the game. */
export function GalleryScreen({ author }: { author?: string }): JSX.Element {
  const words = galleryTexts;
  const { starts, ...sought } = search.value;
  const query = { ...sought, author };
  const answer = usePage({ ...query, after: starts.at(-1) });
  const page = typeof answer === 'string' ? null : answer;
  const shipped = useMemo(() => (starts.length > 0 ? [] : findShipped(query)), [search.value, author, words.shipped]);
  const isNarrowed = Boolean(query.q || (query.kind ?? query.author));
  const isEmpty = page?.items.length === 0 && (isNarrowed ? shipped.length === 0 : hasServer.value);
  const turnTo = (next: string[]): void => {
    search.value = { ...sought, starts: next };
    window.scrollTo(0, 0);
  };
  useScreenKeys({ Escape: goUp, KeyF: () => document.querySelector<HTMLElement>('.gallery-search input')?.focus() });

  return (
    <main class="page gallery">
      <header class="page-head">
        <h1>{texts.menu.gallery}</h1>
        <p class="note">{words.about[hasServer.value ? 'hosted' : navigator.onLine ? 'alone' : 'offline']}</p>
        <BackButton />
      </header>
      <div class="gallery-search" role="search">
        <TextField label={words.search} value={query.q} most={MAX_SEARCH / 2} onChange={(q) => searchFor({ q })} />
        <Choice<Kind | ''>
          look="tabs"
          label={words.kind}
          options={[['', words.all] as const, ...KINDS.map((kind) => [kind, words.kinds[kind]] as const)]}
          value={query.kind ?? ''}
          onChange={(kind) => searchFor({ kind: kind || undefined })}
        />
        {hasServer.value && (
          <Choice
            look="tabs"
            label={words.order}
            options={optionsOf(words.orders)}
            value={query.sort}
            onChange={(sort) => searchFor({ sort })}
          />
        )}
      </div>
      {query.author && (
        <div class="tools gallery-state" data-row>
          <h2>
            <bdi>{query.author}</bdi>
          </h2>
          <Button label={words.allAuthors} onPress={() => showWorksOf()} />
        </div>
      )}
      <div class="tools gallery-state" data-row>
        <p class="note" role="status">
          {answer === null
            ? texts.menu.loading
            : typeof answer === 'string'
              ? answer
              : isEmpty && words[query.q || author || !hasServer.value ? 'noneFound' : 'empty']}
        </p>
        {typeof answer === 'string' && <Button label={onlineTexts.boards.tryAgain} onPress={refreshSaves} />}
      </div>
      <Cards items={page?.items ?? []} label={words.published} />
      <div class="tools gallery-state" data-row>
        {starts.length > 0 && <Button label={words.earlier} onPress={() => turnTo(starts.slice(0, -1))} />}
        {page?.next && page.next !== starts.at(-1) && (
          <Button label={words.later} onPress={() => turnTo(starts.concat(page.next ?? []))} />
        )}
      </div>
      {shipped.length > 0 && hasServer.value && <h2>{words.shipped}</h2>}
      <Cards items={shipped} label={words.shipped} />
    </main>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ownerOf } from '../../../formats/online/name-proof';
import { GALLERY_PREFIX, MAX_REASON } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { galleryTexts } from '../../../locales/en/gallery';
import { onlineTexts, refusalText } from '../../../locales/en/online';
import { formatDate } from '../../../locales/format';
import { askServer } from '../../../online/ask-server';
import { isLevel, scriptsIn } from '../../../runtime/gallery/exhibit';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import { CopyButton } from '../../files/copy-button';
import { ScriptNote } from '../../files/script-note';
import { CreditNote } from '../../gallery/credit-note';
import { keepItem, openRoomUnder, playItem, remix, type ItemAction } from '../../gallery/item-actions';
import { isShipped, type Item } from '../../gallery/items';
import { ItemPicture } from '../../games/item-picture';
import { askUnderName } from '../../online/ask-under-name';
import { signedAs } from '../../online/posts';
import { BackButton } from '../../route/back-button';
import { goUp, route, showItem } from '../../route/route';
import { tell } from '../../stores/notices';
import { ask, showDialog } from '../../stores/overlays';
import { settings } from '../../stores/saves';
import { hasServer, siteUrl } from '../../stores/server';
import { Button } from '../../widgets/button';
import { TextDialog } from '../../widgets/text-dialog';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { BoardPages, PeriodChoice } from '../shared/board-pages';
import { showWorksOf } from './search';

function askToReport({ id }: Item): void {
  const { noReason, thanks, ...words } = galleryTexts.report;
  const report = async (reason: string): Promise<unknown> =>
    reason
      ? askServer(siteUrl(`api/gallery/${id}/report`), { reason }).then(() => tell(thanks), refusalText)
      : noReason;
  showDialog((close) => <TextDialog {...words} first="" most={MAX_REASON} onAnswer={report} onClose={close} />);
}

/** One item, with all that can be done with it, and its board. */
export function ItemScreen({ first }: { first: Item }): JSX.Element {
  const [item, setItem] = useState(first);
  const [{ id, kind, title, author, credit, file, latest, isLiked }, words] = [item, galleryTexts];
  const { secrets } = settings.value;
  const isOwn = useMemo(() => secrets.some((secret) => ownerOf(secret) === item.owner), [secrets]);
  const ranking = useMemo(() => (isLevel(file) ? ({ rankedBy: 'time' } as const) : modeOf(file)), []);
  const isPublished = !isShipped(item);
  const does = (act: ItemAction) => (): void =>
    void Promise.resolve(act(item)).catch((error: unknown) => tell(refusalText(error)));
  const room = kind === 'ruleset' && hasServer.value ? does(openRoomUnder) : undefined;

  const likeAs = async (name: string): Promise<void> => {
    const body = { ...(await signedAs(name, ['like', id, !isLiked])), likes: !isLiked };
    const { likes } = await askServer<Pick<Item, 'likes'>>(siteUrl(`api/gallery/${id}/like`), body);
    setItem((now) => ({ ...now, likes, isLiked: !isLiked }));
  };
  // With no name yet, or one that is refused, the dialog asks for another.
  const like = (): void => void likeAs(settings.peek().lastName).catch(() => askUnderName(words.likeQuestion, likeAs));
  const withdraw = async (): Promise<void> => {
    if (!(await ask(words.withdrawQuestion))) return;
    await askServer(siteUrl(`api/gallery/${id}/withdraw`), await signedAs(author, ['withdraw', id]));
    setItem((now) => ({ ...now, isWithdrawn: true }));
  };
  useLayoutEffect(() => {
    if (route.peek().isForBoard) document.querySelector('.shared-board')?.scrollIntoView({ block: 'nearest' });
  }, []);
  useScreenKeys({ Enter: does(playItem), KeyR: room, KeyE: does(remix), Escape: goUp });

  return (
    <main class="page item">
      <section class="card">
        <div class="heading">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <BackButton />
        </div>
        <ItemPicture picture={item.picture} />
        <p class="note">
          {[
            words.kindOf[kind],
            ...(isPublished ? [words.version(item.version), formatDate(item.publishedAt), words.counts(item)] : []),
          ].join(' · ')}
        </p>
        {item.description && <p dir="auto">{item.description}</p>}
        <CreditNote credit={credit} />
        {(item.isWithdrawn || latest !== id) && (
          <p class="caution">{words[item.isWithdrawn ? 'withdrawn' : 'replaced']}</p>
        )}
        <ScriptNote scripts={scriptsIn(file)} />
        <div class="actions" data-row>
          <Button label={texts.menu.play} shortcut="Enter" onPress={does(playItem)} isPrimary />
          {kind === 'drill' && isPublished && <Button label={words.timed} onPress={does(() => playItem(item, true))} />}
          {room && <Button label={words.room} shortcut="KeyR" onPress={room} />}
          <Button
            label={isOwn && latest === id && !item.isWithdrawn ? words.edit : words.remix}
            shortcut="KeyE"
            onPress={does(remix)}
          />
        </div>
        <div class="tools minor" data-row>
          <Button label={words.by(author)} onPress={() => showWorksOf(author)} />
          {latest !== id && <Button label={words.toLatest} onPress={() => showItem(latest)} />}
          {credit?.id && <Button label={words.toOriginal} onPress={() => showItem(credit.id ?? '')} />}
          <CopyButton
            label={onlineTexts.copyLink}
            text={() => siteUrl(`#/item/${encodeURIComponent(id)}`).href}
            whyNot=""
          />
          {isPublished && <Button label={words.keep} onPress={does(keepItem)} />}
          {isPublished && <Button label={words[isLiked ? 'unlike' : 'like']} onPress={like} />}
          {isPublished && !isOwn && <Button label={words.report.yes} onPress={does(askToReport)} />}
          {isOwn && !item.isWithdrawn && <Button label={words.withdrawQuestion.yes} onPress={does(withdraw)} />}
        </div>
      </section>
      {isPublished && ranking.rankedBy !== 'nothing' && (
        <section class="card quiet shared-board">
          <h2>{texts.leaderboard.title}</h2>
          <PeriodChoice />
          <BoardPages board={GALLERY_PREFIX + id} ranking={ranking} />
        </section>
      )}
    </main>
  );
}

import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Card, GalleryPage } from '../../formats/online/gallery';
import { galleryTexts } from '../../locales/en/gallery';
import { askServer } from '../../online/ask-server';
import { isLevel, kindOf, sharedItemData, type ItemFile } from '../../runtime/gallery/exhibit';
import { askUnderName } from '../online/ask-under-name';
import { signedAs } from '../online/posts';
import { showItem } from '../route/route';
import { tell } from '../stores/notices';
import { ask } from '../stores/overlays';
import { settings } from '../stores/saves';
import { hasServer, siteUrl } from '../stores/server';
import { Button } from '../widgets/button';
import { Choice } from '../widgets/choice';
import { winOf } from './wins';

const PATIENCE_MS = 60_000;

/** The player's own item that this may be a new version of: the one of its name, or the one that it was remixed from. */
async function earlierOf(file: ItemFile, author: string): Promise<Card | undefined> {
  const find = async (q: string): Promise<readonly Card[]> =>
    (
      await askServer<GalleryPage>(
        siteUrl(`api/gallery?${new URLSearchParams({ q, author, kind: kindOf(file) }).toString()}`),
      )
    ).items;
  const [named, remixed] = await Promise.all([find(file.name), file.credit ? find(file.credit.title) : []]);
  return named.find(({ title }) => title === file.name) ?? remixed.find(({ id }) => id === file.credit?.id);
}

function VersionChoice({ earlier, isVersion }: { earlier: Card; isVersion: Signal<boolean> }): JSX.Element {
  const words = galleryTexts.publish;
  return (
    <Choice
      label={words.youHave(earlier.title)}
      options={[
        [true, words.asVersion],
        [false, words.asItem],
      ]}
      value={isVersion.value}
      onChange={(next) => (isVersion.value = next)}
    />
  );
}

async function askToPublish(given: ItemFile, test?: () => void): Promise<void> {
  const [words, { lastName }] = [galleryTexts.publish, settings.peek()];
  const [file, replay] = [sharedItemData(given), isLevel(given) ? await winOf(given) : null];
  if (isLevel(file) && !replay) {
    if (await ask(words.winFirst)) test?.();
    return;
  }
  const earlier = lastName ? await earlierOf(file, lastName).catch(() => undefined) : undefined;
  const isVersion = signal(true);
  const publish = async (name: string): Promise<void> => {
    const replaces = earlier && isVersion.peek() && name === lastName ? earlier.id : undefined;
    const body = {
      ...(await signedAs(name, ['publish', file, replay, replaces])),
      file,
      replay: replay ?? undefined,
      replaces,
    };
    showItem((await askServer<{ id: string }>(siteUrl('api/gallery'), body, PATIENCE_MS)).id);
  };
  askUnderName(words, publish, earlier && <VersionChoice {...{ earlier, isVersion }} />);
}

/** Nothing where there is no server. `test` lets the author of a level play it. */
export function PublishButton({ file, test }: { file: ItemFile; test?: () => void }): JSX.Element | null {
  const publish = (): void =>
    file.name === '' ? tell(galleryTexts.publish.needsTitle) : void askToPublish(file, test);
  return hasServer.value ? <Button label={galleryTexts.publish.begin} onPress={publish} /> : null;
}

// Takes in pictures and sounds that are dropped or chosen. One that is refused changes nothing.
import type { JSX } from 'preact';
import { problemOf } from '../../formats/reading/problems';
import type { Media } from '../../formats/saves/media';
import { cleanName } from '../../formats/saves/player-name';
import { texts } from '../../locales/en/core';
import { mediaTexts } from '../../locales/en/media';
import { reasonOf } from '../../locales/reason';
import { shrunkBackdrop } from '../../player/media/images';
import { filesByKey, isZip, readSoundPack, soundsIn } from '../../player/media/sound-pack';
import { readStrip } from '../../player/media/strip';
import { filesOf, loadMedia, putMedia } from '../../storage/media-store';
import { loopInPlay, route, showScreen, settingsSection } from '../route/route';
import { forgetDismissals, tell, tellAhead } from '../stores/notices';
import { dialog, showDialog } from '../stores/overlays';
import { askToPersist, changeSettings, database, refreshSaves, settings } from '../stores/saves';

import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { LayoutsArt, SkinPreview } from './skin-preview';

const MAX_MEDIA_NAME = 24;

const nameOf = ({ name }: File): string => cleanName(name.replace(/\.\w+$/, ''), MAX_MEDIA_NAME) || '?';
const report = (error: unknown): void => tell(reasonOf(error));

/** Returns whether it is stored, and so in use. */
async function keep(kind: Media['kind'], name: string, files: readonly File[], replaces?: string): Promise<boolean> {
  forgetDismissals();
  const id = await putMedia(database, kind, name, files, replaces);
  if (id === null) return false;
  changeSettings({ [kind]: id });
  refreshSaves();
  void askToPersist();
  return true;
}

export const addBackdrop = (file: File): Promise<unknown> =>
  shrunkBackdrop(file)
    .then((picture) => keep('backdrop', nameOf(file), [picture]))
    .catch(report);

/** Resolves once the dialog has closed, in whatever way. */
function offer(title: string, body: JSX.Element, yes: string, onYes: () => Promise<unknown>): Promise<void> {
  showDialog((close) => {
    const accept = (): void => void onYes().catch(report).finally(close);
    return (
      <Dialog title={title} keys={{ Escape: close, Enter: accept }}>
        {body}
        <Button label={yes} shortcut="Enter" onPress={accept} isPrimary takesFocus />
        <Button label={texts.cancel} shortcut="Escape" onPress={close} />
      </Dialog>
    );
  });
  return new Promise((resolve) => {
    const stop = dialog.subscribe((now) => {
      if (now) return;
      queueMicrotask(stop);
      resolve();
    });
  });
}

async function offerSkin(file: File): Promise<void> {
  const words = mediaTexts;
  try {
    const preview = <SkinPreview design={await readStrip(file)} />;
    await offer(nameOf(file), preview, words.useSkin, () => keep('skin', nameOf(file), [file]));
  } catch (error) {
    if (!['notAStrip', 'mediaTooLarge'].includes(problemOf(error)?.key ?? '')) throw error;
    const why = (
      <>
        <p class="note">{reasonOf(error)}</p>
        <LayoutsArt />
      </>
    );
    await offer(words.notASkin, why, words.useBackdrop, () => addBackdrop(file));
  }
}

/** A zip file is a pack of its own. Loose files join the pack that is in use, each in the place of one of its name. */
async function addSounds(given: readonly File[]): Promise<void> {
  const zip = (await Promise.all(given.map(async (file) => ((await isZip(file)) ? file : [])))).flat().at(0);
  const { sounds: inUse } = settings.peek();
  const base = zip || !inUse ? undefined : (await loadMedia(database, inUse)).at(0);
  const long: string[] = [];
  const added = (await Promise.all(given.map((file) => soundsIn(file, (name) => long.push(name))))).flat();
  const [name, files] = [
    zip ? nameOf(zip) : (base?.name ?? mediaTexts.ownSounds),
    [...filesByKey([...(base ? filesOf(base) : []), ...added]).values()],
  ];
  await readSoundPack(name, files);
  if (!(await keep('sounds', name, files, base?.id))) return;
  const doubles = added.filter((file) => !files.includes(file)).map((file) => file.name);
  const word = [
    mediaTexts.soundsKept(name),
    ...(long.length > 0 ? [mediaTexts.tooLong(long.join(', '))] : []),
    ...(doubles.length > 0 ? [mediaTexts.doubles(doubles.join(', '))] : []),
  ].join(' ');
  // A game in play stays where it is.
  if (loopInPlay() ?? route.peek().path === '/settings') tell(word);
  else {
    tellAhead(word);
    showScreen('settings');
  }
  if (!loopInPlay()) settingsSection.value = 'skins';
}

export async function addMedia(files: readonly File[]): Promise<void> {
  const isPicture = ({ name, type }: File): boolean => type.startsWith('image/') || /\.(png|jpe?g|webp)$/i.test(name);
  const sounds = files.filter((file) => !isPicture(file));
  if (sounds.length > 0) await addSounds(sounds).catch(report);
  for (const file of files.filter(isPicture)) await offerSkin(file).catch(report);
}

// Keeps the skin, the backdrop and the sounds as the settings name them, from the moment that it is loaded.
import { computed } from '@preact/signals';
import type { Media } from '../../formats/saves/media';
import { reasonOf } from '../../locales/reason';
import { backdropOf } from '../../player/media/images';
import { OWN_SKINS } from '../../player/media/own-skins';
import { skinOf } from '../../player/media/skin';
import { readSoundPack } from '../../player/media/sound-pack';
import { readStrip } from '../../player/media/strip';
import { filesOf, loadMedia } from '../../storage/media-store';
import { worn } from '../stores/appearance';
import { notify } from '../stores/notices';
import { speaker } from '../stores/player-host';
import { database, settings } from '../stores/saves';

/** One that has been deleted, as in another tab, leaves the game's own. */
const stored = async (id: string): Promise<Media | undefined> =>
  id ? (await loadMedia(database, id)).at(0) : undefined;

/** Resolves once the first is in use. */
function follow<T>(
  kind: Media['kind'],
  read: (id: string, ending: AbortSignal) => Promise<T | undefined>,
  use: (value?: T) => void,
): Promise<void> {
  let [latest, inUse] = [new AbortController(), new AbortController()];
  return new Promise((resolve) => {
    computed(() => settings.value[kind]).subscribe((id) => {
      const own = (latest = new AbortController());
      void read(id, own.signal)
        .catch((error: unknown) => {
          notify(() => reasonOf(error));
          return undefined;
        })
        .then((value) => {
          const isLatest = own === latest;
          if (isLatest) use(value);
          (isLatest ? inUse : own).abort();
          if (isLatest) inUse = own;
          resolve();
        });
    });
  });
}

// The first screen does not wait for the sounds.
void follow(
  'sounds',
  (id) => stored(id).then((media) => media && readSoundPack(media.name, filesOf(media))),
  (pack) => (speaker.pack = pack),
);

export const isWorn = Promise.all([
  follow(
    'skin',
    async (id, ending) => {
      const design = OWN_SKINS.get(id) ?? (await stored(id).then((media) => media && readStrip(filesOf(media)[0])));
      return design && skinOf(id, design, ending);
    },
    (skin) => (worn.value = { ...worn.peek(), skin }),
  ),
  follow(
    'backdrop',
    (id, ending) => stored(id).then((media) => media && backdropOf(filesOf(media)[0], ending)),
    (backdrop) => (worn.value = { ...worn.peek(), backdrop }),
  ),
]);

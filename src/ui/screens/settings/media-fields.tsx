import type { ComponentChildren, JSX } from 'preact';
import type { Media } from '../../../formats/saves/media';
import { texts } from '../../../locales/en/core';
import { mediaTexts } from '../../../locales/en/media';
import { OWN_SKINS } from '../../../player/media/own-skins';
import { readStrip } from '../../../player/media/strip';
import { deleteMedia, filesOf, loadMedia } from '../../../storage/media-store';
import { addBackdrop, addMedia } from '../../media/add-media';
import { SkinPreview } from '../../media/skin-preview';
import { ask } from '../../stores/overlays';
import { changeSettings, database, refreshSaves, settings } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button, FileButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { SoundList } from './sound-list';

const PICTURES = '.png,.jpg,.jpeg,.webp';
const SWATCH = ['.TOO', 'TTOO', 'XTII'];

function StoredSkin({ media }: { media: Media }): JSX.Element | null {
  const design = useLoaded(media.id, () => readStrip(filesOf(media)[0]).catch(() => null));
  return design && <SkinPreview design={design} rows={SWATCH} />;
}

async function remove({ id, kind, name }: Media): Promise<void> {
  if (!(await ask(mediaTexts.deleteQuestion(name))) || !(await deleteMedia(database, id))) return;
  changeSettings({ [kind]: '' });
  refreshSaves();
}

interface MediaChoiceProps {
  readonly kind: Media['kind'];
  readonly all: readonly Media[];
  /** The game's own, of which the first has no id. */
  readonly usual: readonly (readonly [id: string, label: ComponentChildren])[];
  /** The button that adds one. */
  readonly children: ComponentChildren;
}

function MediaChoice({ kind, all, usual, children }: MediaChoiceProps): JSX.Element {
  const own = all.filter((media) => media.kind === kind);
  const options = [
    ...usual,
    ...own.map(
      (media) => [media.id, [kind === 'skin' && <StoredSkin media={media} />, <bdi>{media.name}</bdi>]] as const,
    ),
  ];
  const value = options.find(([id]) => id === settings.value[kind])?.[0] ?? '';
  const chosen = own.find(({ id }) => id === value);
  return (
    <>
      <h2 class="caption">{texts.settingNames[kind]}</h2>
      {options.length > 1 && (
        <div class="media-choice">
          <Choice
            look="tabs"
            label={texts.settingNames[kind]}
            {...{ options, value }}
            onChange={(id) => changeSettings({ [kind]: id })}
          />
        </div>
      )}
      <div class="tools minor" data-row>
        {children}
        {chosen && <Button label={mediaTexts.deleteQuestion(chosen.name).yes} onPress={() => void remove(chosen)} />}
      </div>
    </>
  );
}

/** The player's own tiles, picture and sounds. */
export function MediaFields(): JSX.Element {
  const [words, all] = [mediaTexts, useLoaded('', () => loadMedia(database)) ?? []];
  const add = (...files: File[]): void => void addMedia(files);
  const skins = Object.entries(words.skins).map(
    ([id, name]) =>
      [OWN_SKINS.has(id) ? id : '', [<SkinPreview design={OWN_SKINS.get(id)} rows={SWATCH} />, name]] as const,
  );
  return (
    <>
      <p class="note">{words.help}</p>
      <MediaChoice kind="skin" all={all} usual={skins}>
        <FileButton label={words.addSkin} accept={PICTURES} onPick={add} multiple />
      </MediaChoice>
      <MediaChoice kind="backdrop" all={all} usual={[['', words.none]]}>
        <FileButton label={words.addBackdrop} accept={PICTURES} onPick={(file) => void addBackdrop(file)} />
      </MediaChoice>
      <MediaChoice kind="sounds" all={all} usual={[['', words.skins.usual]]}>
        <FileButton label={words.addSounds} accept=".zip,.wav,.ogg,.mp3" onPick={add} multiple />
      </MediaChoice>
      <SoundList files={all.find(({ id }) => id === settings.value.sounds)?.files.map(({ name }) => name) ?? []} />
    </>
  );
}

// `mount`'s skin, backdrop and sounds. It is fetched only if one of them is given.
import { refusal } from '../../engine/params';
import { percentDecoded } from '../../formats/reading/link';
import type { Appearance } from '../looks/appearance';
import { backdropOf, shrunkBackdrop } from '../media/images';
import { OWN_SKINS } from '../media/own-skins';
import { skinOf } from '../media/skin';
import { readSoundPack, soundsIn } from '../media/sound-pack';
import { readStrip } from '../media/strip';
import type { SoundPack } from '../sound/game-audio';
import type { MediaOptions } from './mount-options';

async function fileOf(option: string, source: unknown): Promise<File> {
  if (source instanceof Blob) return source instanceof File ? source : new File([source], option);
  if (typeof source !== 'string' && !(source instanceof URL)) throw refusal(option, 'a URL or a Blob', source);
  const url = new URL(source, document.baseURI);
  const response = await fetch(url).catch(() => null);
  if (!response?.ok)
    throw new Error(`${option} could not be fetched from ${url.href}: ${response?.status ?? 'no answer'}.`);
  const name = url.protocol.startsWith('http') ? percentDecoded(url.pathname).split('/').at(-1) : '';
  return new File([await response.blob()], name || option);
}

export async function readMedia(
  { skin, backdrop, sounds }: MediaOptions,
  ending: AbortSignal,
): Promise<Pick<Appearance, 'skin' | 'backdrop'> & { pack?: SoundPack }> {
  const packOf = async (sources: unknown[]): Promise<SoundPack> =>
    readSoundPack(
      'sounds',
      (
        await Promise.all(
          sources.map((each) =>
            fileOf('sounds', each).then((file) =>
              soundsIn(file, (name) => console.warn(`The sound “${name}” is too long, and is left out.`)),
            ),
          ),
        )
      ).flat(),
    );
  const [design, picture, pack] = await Promise.all([
    skin === undefined ? skin : (OWN_SKINS.get(skin as string) ?? fileOf('skin', skin).then(readStrip)),
    backdrop === undefined ? backdrop : fileOf('backdrop', backdrop).then(shrunkBackdrop),
    sounds === undefined ? sounds : packOf([sounds].flat()),
  ]);
  return { skin: design && skinOf('', design, ending), backdrop: picture && backdropOf(picture, ending), pack };
}

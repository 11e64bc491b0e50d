import { unzipSync } from 'fflate';
import { checkBytes, MAX_SOUNDS, mediaProblem, SOUND_SECONDS } from '../../formats/saves/media-limits';
import type { Sample, SoundPack } from '../sound/game-audio';
import { namesOfCue, soundKeyOf } from './sound-names';

/** macOS adds a hidden file for each that it packs. */
const isSoundName = (path: string): boolean => /\.(wav|ogg|mp3)$/i.test(path) && !/(^|[/\\])\._/.test(path);

export const isZip = async (file: Blob): Promise<boolean> => (await file.slice(0, 2).text()) === 'PK';

export function checkSounds(pack: string, files: readonly Pick<File, 'name' | 'size'>[]): void {
  if (files.length === 0) throw mediaProblem('noSounds', pack);
  if (files.length > MAX_SOUNDS) throw mediaProblem('tooManySounds', pack);
  for (const { name, size } of files) checkBytes(name, size, 'sound');
  checkBytes(
    pack,
    files.reduce((sum, { size }) => sum + size, 0),
    'sounds',
  );
}

/** The sounds in a zip file, or any other file itself. Nothing is unpacked until all the sizes have been checked. */
export async function soundsIn(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name) && !(await isZip(file))) return [file];
  checkBytes(file.name, file.size, 'sounds');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw mediaProblem('damagedZip', file.name);
    }
  };
  const listed: Pick<File, 'name' | 'size'>[] = [];
  unzip(({ name, originalSize: size }) => isSoundName(name) && listed.push({ name, size }) < 0);
  checkSounds(file.name, listed);
  return Object.entries(unzip(({ name }) => isSoundName(name))).map(
    ([name, data]) => new File([new Uint8Array(data)], name),
  );
}

/** Where a sound first reaches this share of its peak, it has begun. An MP3 has some silence before that. */
const ONSET = 0.02;

async function decode(context: BaseAudioContext, file: File): Promise<Sample> {
  const buffer = await context
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => Promise.reject(mediaProblem('notASound', file.name)));
  if (buffer.duration > SOUND_SECONDS.sound) throw mediaProblem('soundTooLong', file.name, SOUND_SECONDS.sound);
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
  const peak = Math.max(...channels.map((wave) => wave.reduce((most, value) => Math.max(most, Math.abs(value)), 0)));
  const first = channels[0].findIndex((_, at) => channels.some((wave) => Math.abs(wave[at]) >= peak * ONSET));
  return { buffer, fromSeconds: Math.max(first, 0) / buffer.sampleRate };
}

/** Of files that have one name, the last is used. */
export const filesByKey = (files: readonly File[]): Map<string, File> =>
  new Map(files.map((file) => [soundKeyOf(file.name), file]));

/** Decodes all of it now, so that no sound waits. That takes no gesture, since this context never plays. */
export async function readSoundPack(name: string, files: readonly File[]): Promise<SoundPack> {
  checkSounds(name, files);
  const [context, samples] = [new OfflineAudioContext(1, 1, 48_000), new Map<string, Sample>()];
  let seconds = 0;
  for (const [key, file] of filesByKey(files)) {
    const sample = await decode(context, file);
    samples.set(key, sample);
    seconds += sample.buffer.duration;
    if (seconds > SOUND_SECONDS.sounds) throw mediaProblem('soundTooLong', name, SOUND_SECONDS.sounds);
  }
  return (cue) =>
    namesOfCue(cue)
      .filter(Boolean)
      .map((each) => samples.get(soundKeyOf(each)))
      .find(Boolean);
}

import { unzipSync } from 'fflate';
import { checkBytes, MAX_SOUNDS, MEDIA_BYTES, mediaProblem, SOUND_SECONDS } from '../../formats/saves/media-limits';
import type { Sample, SoundPack } from '../sound/game-audio';
import { namesOfCue, soundKeyOf } from './sound-names';

/** macOS adds a hidden file for each that it packs. */
const isSoundName = (path: string): boolean => /\.(wav|ogg|mp3)$/i.test(path) && !/(^|[/\\])\._/.test(path);

export const isZip = async (file: Blob): Promise<boolean> => (await file.slice(0, 2).text()) === 'PK';

/** That takes no gesture, since this context never plays. */
const decode = async (file: File): Promise<AudioBuffer> =>
  new OfflineAudioContext(1, 1, 48_000)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => Promise.reject(mediaProblem('notASound', file.name)));

function checkSounds(pack: string, files: readonly Pick<File, 'name' | 'size'>[]): void {
  if (files.length === 0) throw mediaProblem('noSounds', pack);
  if (files.length > MAX_SOUNDS) throw mediaProblem('tooManySounds', pack);
  for (const { name, size } of files) checkBytes(name, size, 'sound');
  checkBytes(
    pack,
    files.reduce((sum, { size }) => sum + size, 0),
    'sounds',
  );
}

/**
 * The sounds in a zip file, or any other file itself. Nothing is unpacked until all the sizes have been checked. Packs often
 * have music too, so a sound that is too long is left out, unless all are.
 */
export async function soundsIn(file: File, onLeftOut: (name: string) => void): Promise<File[]> {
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
  const small = listed.filter(({ size }) => size <= MEDIA_BYTES.sound);
  checkSounds(file.name, small.length > 0 ? small : listed);
  const kept: File[] = [];
  for (const [name, data] of Object.entries(unzip(({ name }) => small.some((each) => each.name === name)))) {
    const sound = new File([new Uint8Array(data)], name);
    if ((await decode(sound)).duration <= SOUND_SECONDS.sound) kept.push(sound);
  }
  if (kept.length === 0) throw mediaProblem('soundTooLong', listed[0].name, SOUND_SECONDS.sound);
  for (const { name } of listed) if (!kept.some((sound) => sound.name === name)) onLeftOut(name);
  return kept;
}

/** Where a sound first reaches this share of its peak, it has begun. An MP3 has some silence before that. */
const ONSET = 0.02;

async function sampleOf(file: File): Promise<Sample> {
  const buffer = await decode(file);
  if (buffer.duration > SOUND_SECONDS.sound) throw mediaProblem('soundTooLong', file.name, SOUND_SECONDS.sound);
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
  const peak = Math.max(...channels.map((wave) => wave.reduce((most, value) => Math.max(most, Math.abs(value)), 0)));
  const first = channels[0].findIndex((_, at) => channels.some((wave) => Math.abs(wave[at]) >= peak * ONSET));
  return { buffer, fromSeconds: Math.max(first, 0) / buffer.sampleRate };
}

/** Of files that have one name, the last is used. */
export const filesByKey = (files: readonly File[]): Map<string, File> =>
  new Map(files.map((file) => [soundKeyOf(file.name), file]));

/** Decodes all of it now, so that no sound waits.  */
export async function readSoundPack(name: string, files: readonly File[]): Promise<SoundPack> {
  checkSounds(name, files);
  const samples = new Map<string, Sample>();
  let seconds = 0;
  for (const [key, file] of filesByKey(files)) {
    const sample = await sampleOf(file);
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

// What a player's own skins, pictures and sounds may be. docs/skins.md states the limits.
import { errorWithFacts } from '../../engine/params';

const MB = 1_000_000;
export const MEDIA_BYTES = { skin: 4 * MB, backdrop: 16 * MB, sound: 2 * MB, sounds: 16 * MB, all: 64 * MB };
export const MAX_PIXELS = 50 * MB;
export const MAX_SOUNDS = 400;
export const SOUND_SECONDS = { sound: 10, sounds: 300 };

const PROBLEMS = {
  mediaTooLarge: (name: string, bytes: number) => `“${name}” is too large: the limit is ${bytes / MB} MB.`,
  notAnImage: (name: string) => `“${name}” is damaged, or is not a PNG, JPEG or WebP picture.`,
  tooManyPixels: (name: string) => `“${name}” is too large: the limit is ${MAX_PIXELS / MB} million pixels.`,
  notAStrip: (name: string, width: number, height: number) =>
    `“${name}” is ${width} × ${height} pixels. A skin is one row of square tiles, and 9 or 12.4 times as wide as it is high.`,
  notASound: (name: string) => `“${name}” is damaged, or is not a WAV, OGG or MP3 sound that this browser can play.`,
  damagedZip: (name: string) => `“${name}” is damaged, or is not a zip file.`,
  noSounds: (name: string) => `“${name}” has no WAV, OGG or MP3 file in it.`,
  tooManySounds: (name: string) => `“${name}” has too many sounds: the limit is ${MAX_SOUNDS}.`,
  soundTooLong: (name: string, seconds: number) => `“${name}” is too long: the limit is ${seconds} s.`,
  mediaFull: (name: string) =>
    `There is no room for “${name}”: skins, pictures and sounds may take ${MEDIA_BYTES.all / MB} MB in all. Delete some first.`,
};

export type MediaProblems = typeof PROBLEMS;

export function mediaProblem<Key extends keyof MediaProblems>(
  key: Key,
  ...facts: Parameters<MediaProblems[Key]>
): Error {
  return errorWithFacts((PROBLEMS[key] as (...facts: unknown[]) => string)(...facts), key, ...facts);
}

export function checkBytes(name: string, bytes: number, kind: keyof typeof MEDIA_BYTES): void {
  if (bytes > MEDIA_BYTES[kind]) throw mediaProblem('mediaTooLarge', name, MEDIA_BYTES[kind]);
}

import type { Blip } from '../../audio/blip';
import { hertzOf, note } from '../../audio/note';
import type { FiredCue, SoundName } from '../../engine/presentation/cues';
import { NOTE_MS } from '../../geometry/tables/rhythm';

const glide = (wave: Blip['wave'], fromHertz: number, toHertz: number, seconds: number, level: number): Blip => ({
  wave,
  fromHertz,
  toHertz,
  seconds,
  level,
});

const peal = (wave: Blip['wave'], pitches: number[], apart: number, seconds: number, level: number): Blip[] =>
  pitches.map((hertz, index) => ({ ...glide(wave, hertz, hertz, seconds, level), after: index * apart }));

/** The pitched ones are in C major, as the music is. */
export const SOUNDS: Readonly<Record<SoundName, readonly Blip[]>> = {
  tick: [glide('triangle', 1250, 1000, 0.025, 0.1)],
  chirp: [glide('sine', 520, 880, 0.06, 0.18)],
  thud: [glide('triangle', 330, 200, 0.07, 0.25)],
  slam: [glide('sine', 170, 50, 0.2, 0.28), glide('triangle', 760, 260, 0.11, 0.26)],
  swap: [glide('sine', 700, 390, 0.1, 0.2), { ...glide('sine', 390, 587, 0.1, 0.16), after: 0.05 }],
  whirl: [glide('triangle', 392, 1568, 0.3, 0.22), glide('sine', 587, 2349, 0.3, 0.1)],
  shimmer: [glide('sine', 1047, 2093, 0.22, 0.13), ...peal('sine', [1568, 2093], 0.05, 0.3, 0.08)],
  boom: [glide('triangle', 220, 35, 0.45, 0.35), glide('triangle', 900, 140, 0.3, 0.3)],
  chime: peal('triangle', [784, 1047, 1568], 0.11, 0.45, 0.2),
  fanfare: peal('sine', [1047, 1319, 1568, 2093, 1568, 2093], 0.08, 0.4, 0.16),
  groan: [glide('triangle', 330, 165, 0.35, 0.2)],
  alarm: [...peal('triangle', [494, 494], 0.22, 0.3, 0.17), ...peal('triangle', [523, 523], 0.22, 0.3, 0.14)],
  beep: peal('sine', [784], 0, 0.18, 0.25),
  go: peal('sine', [1047], 0, 0.4, 0.25),
  victory: peal('triangle', [523, 659, 784, 1047], 0.12, 1, 0.22),
  defeat: peal('triangle', [440, 349, 294, 220], 0.17, 0.9, 0.26),
};

/** The sounds and the notes that some cues call for, each at most once. */
export function blipsOf(cues: readonly FiredCue[]): Blip[] {
  const sounds = new Set(cues.flatMap(({ sound }) => sound ?? []));
  const runs = new Set(cues.flatMap(({ notes }) => notes?.trim() || []));
  const pitchesOf = (run: string): number[] => run.split(/\s+/).map((name) => hertzOf(note(name)));
  return [
    ...[...sounds].flatMap((sound) => SOUNDS[sound]),
    ...[...runs].flatMap((run) => peal('triangle', pitchesOf(run), NOTE_MS / 1000, 0.45, 0.2)),
  ];
}

import type { Blip } from '../../audio/blip';
import { eventsOf, type EventType, type GameEvent } from '../../engine/event';
import { CountedDown, DangerCame, GameEnded, RecordPassed } from '../loop/ui-events';

const glide = (wave: Blip['wave'], fromHertz: number, toHertz: number, seconds: number, level: number): Blip => ({
  wave,
  fromHertz,
  toHertz,
  seconds,
  level,
});

const chime = (wave: Blip['wave'], pitches: number[], apart: number, seconds: number, level: number): Blip[] =>
  pitches.map((hertz, index) => ({ ...glide(wave, hertz, hertz, seconds, level), after: index * apart }));

/** The pitched ones are in C major, as the music is. */
export const CUES = {
  move: [glide('triangle', 1250, 1000, 0.025, 0.1)],
  turn: [glide('sine', 520, 880, 0.06, 0.18)],
  lock: [glide('triangle', 330, 200, 0.07, 0.25)],
  drop: [glide('sine', 170, 50, 0.2, 0.28), glide('triangle', 760, 260, 0.11, 0.26)],
  hold: [glide('sine', 700, 390, 0.1, 0.2), { ...glide('sine', 390, 587, 0.1, 0.16), after: 0.05 }],
  spin: [glide('triangle', 392, 1568, 0.3, 0.22), glide('sine', 587, 2349, 0.3, 0.1)],
  clear: [glide('sine', 1047, 2093, 0.22, 0.13), ...chime('sine', [1568, 2093], 0.05, 0.3, 0.08)],
  blast: [glide('triangle', 220, 35, 0.45, 0.35), glide('triangle', 900, 140, 0.3, 0.3)],
  level: chime('triangle', [784, 1047, 1568], 0.11, 0.45, 0.2),
  record: chime('sine', [1047, 1319, 1568, 2093, 1568, 2093], 0.08, 0.4, 0.16),
  danger: [...chime('triangle', [494, 494], 0.22, 0.3, 0.17), ...chime('triangle', [523, 523], 0.22, 0.3, 0.14)],
  count: chime('sine', [784], 0, 0.18, 0.25),
  go: chime('sine', [1047], 0, 0.4, 0.25),
  won: chime('triangle', [523, 659, 784, 1047], 0.12, 1, 0.22),
  lost: chime('triangle', [440, 349, 294, 220], 0.17, 0.9, 0.26),
} satisfies Record<string, readonly Blip[]>;

export type Cue = keyof typeof CUES;

/** The sounds that the events of one kind call for, each at most once. */
export function cuesOn<T extends object>(
  events: readonly GameEvent[],
  type: EventType<T>,
  cueOf: (data: T) => Cue,
): Cue[] {
  return [...new Set(eventsOf(events, type).map(cueOf))];
}

/** The sounds that are the same in either game. */
export function uiCuesOf(events: readonly GameEvent[]): Cue[] {
  return [
    ...cuesOn(events, RecordPassed, () => 'record'),
    ...cuesOn(events, DangerCame, () => 'danger'),
    ...cuesOn(events, CountedDown, ({ count }) => (count > 0 ? 'count' : 'go')),
    ...cuesOn(events, GameEnded, ({ isWon }) => (isWon ? 'won' : 'lost')),
  ];
}

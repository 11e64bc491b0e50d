import { skillOf } from '../../bot/levels';
import { ownMind, type Mind } from '../../bot/mind';
import { Handling } from '../../components/handling';
import type { Contestant } from '../../formats/match-replay';
import type { Seat } from './match';

/** The guards are for fingers, and would only cost a bot its drops. */
const BOT_HANDLING: Handling = { ...Handling.create(), lockGuardMs: 0, bounceGuardMs: 0 };

export const seatOfMind = (who: Contestant, pace: number, mindFor: (seed: number) => Mind): Seat => ({
  who,
  handling: BOT_HANDLING,
  bot: { pace, mindFor },
});

/** One of our bots. `answer` is `think`, here or in a worker. */
export function seatOfLevel(level: number, answer: Parameters<typeof ownMind>[2], pace = skillOf(level).pace): Seat {
  return seatOfMind({ bot: level }, pace, (seed) => ownMind(skillOf(level), seed, answer));
}

import { createStream, draw } from '../engine/random';
import type { Skill } from './levels';
import type { Move, Situation } from './situation';
import type { BotQuestion } from './think';

type Moves = readonly Move[];

/** What chooses a bot's moves. Ours is one, and so is a program that speaks the bot protocol. */
export interface Mind {
  /** Best first. The first that the keys can reach is played. */
  readonly suggest: (situation: Situation) => Moves | Promise<Moves>;
  /** It is told which that was, or −1 if there was none. */
  readonly played?: (index: number) => void;
}

/** `answer` is `think`, here or in a worker. */
export function ownMind(skill: Skill, seed: number, answer: (question: BotQuestion) => Moves | Promise<Moves>): Mind {
  const stream = createStream(seed, 'luck');
  return { suggest: (situation) => answer({ situation, skill, luck: draw(stream, 0x1_0000_0000) }) };
}

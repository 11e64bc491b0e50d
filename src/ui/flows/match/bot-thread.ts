import type { Move } from '../../../bot/situation';
import type { BotQuestion, think } from '../../../bot/think';
import { once } from '../../stores/once';
import { connect } from '../threads';

/** Starts the bot's worker, and gives the function that asks it. */
export const botThread = once((): Promise<(question: BotQuestion) => Promise<Move[]>> =>
  connect<typeof think>(new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }), 'No answer'),
);

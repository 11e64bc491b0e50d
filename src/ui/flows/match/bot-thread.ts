import type { Move } from '../../../bot/situation';
import type { BotQuestion } from '../../../bot/think';
import { once } from '../../stores/once';

/** Starts the bot's worker, and gives the function that asks it. It answers in order. */
export const botThread = once(async (): Promise<(question: BotQuestion) => Promise<Move[]>> => {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  const waiting: { resolve: (moves: Move[]) => void; reject: (error: Error) => void }[] = [];
  const nextAnswer = (): Promise<Move[]> => new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  worker.addEventListener('message', ({ data }: MessageEvent<Move[]>) => waiting.shift()?.resolve(data));
  worker.addEventListener('error', ({ message }) => waiting.shift()?.reject(new Error(message || 'No answer')));
  await nextAnswer();
  return (question) => {
    worker.postMessage(question);
    return nextAnswer();
  };
});

// The bot thinks here, so that it never costs the player a frame.

import type { Move } from '../../bot/situation';
import { think } from '../../bot/think';
import type { SentQuestion } from '../../runtime/bot/own-mind';
import { serve } from '../stores/threads';

/** The game itself is fetched only for rules that need a copy of it. */
export async function answerSent(question: SentQuestion): Promise<Move[]> {
  return question.position
    ? (await import('../../runtime/bot/received-question')).answerReceived(question)
    : think(question);
}

serve(answerSent);

import { signal } from '@preact/signals';
import type { Game } from '../../game/game';
import { Controls } from '../play/controls';
import { loadStage } from '../play/load-stage';
import { Session } from '../play/session';
import { texts } from '../texts/en';
import { forgetDismissals, notify } from './notices';
import { challengeOf, createChallengeGame, isTimed, type PlayStyle } from './play-style';
import { route } from './route';
import { changeSettings, scores, settings } from './saves';

declare global {
  interface Window {
    /** The player's current or last game, for tinkering from the console. */
    cellfall: { game: Game | null };
  }
}

export const COUNTDOWN_MS = 1500;

export const isStarting = signal(false);

export async function startGame(style: PlayStyle = settings.value): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  const from = route.value;
  const challenge = challengeOf(style);
  try {
    const [stage, top] = await Promise.all([loadStage(), scores.top(challenge.board)]);
    // The player went elsewhere while the stage was loading.
    if (route.value !== from) return;
    if (challengeOf(settings.value).board.key !== challenge.board.key) changeSettings(challenge.style);

    const best = top.at(0) ?? null;
    const game = createChallengeGame(challenge, settings.value, best);
    const session = new Session(game, { countdownMs: isTimed(challenge) ? COUNTDOWN_MS : 0 });
    const controls = new Controls(session);
    window.cellfall.game = game;
    route.value = { screen: 'game', round: { challenge, session, controls, stage, best } };
  } catch (error) {
    forgetDismissals();
    notify(texts.cannotStart(error instanceof Error ? error.message : String(error)));
  } finally {
    isStarting.value = false;
  }
}

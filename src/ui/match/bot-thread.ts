import { Hands, idleMsOf } from '../../bot/hands';
import { skillOf } from '../../bot/levels';
import type { Move } from '../../bot/situation';
import { GameLoop } from '../../player/loop/game-loop';
import { sourceOfGame, type Source } from '../../player/loop/source';
import { hintOf } from '../../runtime/bot/hint';
import { asSent, ownMind, type Answer, type SentQuestion } from '../../runtime/bot/own-mind';
import type { Ranking } from '../../runtime/leaderboards/ranking';
import type { Simulation } from '../../runtime/simulation';
import { once } from '../stores/once';
import { connect } from '../stores/threads';
import type { answerSent } from './bot-worker';

/** Starts the bot's worker, and gives the function that asks it. */
export const botThread = once((): Promise<(question: SentQuestion) => Promise<Move[]>> =>
  connect<typeof answerSent>(new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }), 'No answer'),
);

/** Asks the bot's worker. A failure stops the loop that `loopOf` gives. */
export function botAnswers(loopOf: () => Pick<GameLoop, 'fail'> | null | undefined): Answer {
  return (question) =>
    botThread()
      .then((ask) => ask(asSent(question)))
      .catch((error: unknown) => {
        loopOf()?.fail(error);
        return [];
      });
}

export const hintFor = (loop: GameLoop, ranking: Ranking): Promise<Move | null> =>
  hintOf(
    loop.game,
    botAnswers(() => loop),
    ranking,
  );

/** A game in which a bot of some level plays for each but the first player. */
export function withPartners(game: Simulation, level: number, ranking: Ranking, loopOf: () => GameLoop): Source {
  const { clock, playerCount } = game.world;
  const skill = skillOf(level);
  const hands = Array.from(
    { length: playerCount - 1 },
    (_, other) => new Hands(game, ownMind(game, skill, other, botAnswers(loopOf), ranking), skill.pace, other + 1),
  );
  let playedToMs = clock.timeMs;
  return {
    ...sourceOfGame(game),
    advance(ticks) {
      // An undo has taken the game elsewhere.
      if (clock.timeMs !== playedToMs) for (const each of hands) each.forget();
      for (let left = ticks; left > 0;) {
        for (const each of hands) each.act();
        const ms = Math.max(idleMsOf(game, hands, left), 1);
        game.advance(ms);
        left -= ms;
      }
      playedToMs = clock.timeMs;
    },
  };
}

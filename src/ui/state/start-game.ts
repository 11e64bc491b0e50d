import type { Score } from '../../formats/score';
import { createLiveGame } from '../../game/game';
import type { Run } from '../../game/run';
import { Timeline } from '../../game/timeline';
import { randomId } from '../../storage/random-id';
import { COUNTDOWN_MS } from '../play/alarms';
import { Coach } from '../play/coach';
import { Controls } from '../play/controls';
import { loadStage } from '../play/load-stage';
import { Session } from '../play/session';
import { texts } from '../texts/texts';
import { reasonOf } from '../texts/reason';
import { tell } from './notices';
import { challengeOf, isTimed, personalOptions, type Challenge, type PlayStyle } from './play-style';
import { setAsideRestarted } from './restarted-game';
import { isStarting, route, type LevelTag } from './route';
import { changeSettings, scores, settings } from './saves';
import type { Table } from './table';

declare global {
  interface Window {
    /** The player's current or last game, for tinkering from the console. */
    cellfall: { game: Run | null };
  }
}

/** A game that is ready to be played. */
interface Setup {
  readonly game: Run;
  readonly table?: Table;
  /** In unranked play. It has watched the game from its start. */
  readonly timeline: Timeline | null;
  readonly challenge: Challenge;
  readonly isPractice: boolean;
  readonly level?: LevelTag;
  readonly opening: 'at-once' | 'countdown' | 'paused' | 'waiting';
  /** That of its save, if it has one. */
  readonly id?: string;
  readonly again: () => void;
}

/** Goes to the game that `prepare` makes, given the best entry of its leaderboard. It may give up with null. */
export async function startRound(
  board: Challenge['board'],
  prepare: (best: Score | null) => Setup | Promise<Setup | null>,
): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  const from = route.value;
  try {
    const [stage, top] = await Promise.all([loadStage(), scores.top(board)]);
    const best = top.at(0) ?? null;
    // The player may go elsewhere while this loads.
    const setup = route.value === from ? await prepare(best) : null;
    if (route.value !== from) setup?.game.dispose();
    if (!setup || route.value !== from) return;
    const { game, table, timeline, challenge, isPractice, level, opening, id = randomId(), again } = setup;
    const session = new Session(game, {
      countdownMs: opening === 'at-once' || table ? 0 : COUNTDOWN_MS,
      resumeMs: table ? 0 : COUNTDOWN_MS,
      waitsWhenLost: isPractice && !level && !table,
    });
    if (opening === 'paused') session.pause('continued');
    if (opening === 'waiting') session.waitForKey();
    const coach = timeline && !table ? new Coach(session, timeline) : null;
    const round = {
      id,
      challenge,
      session,
      table,
      controls: new Controls(session, table?.actions),
      stage,
      best,
      isPractice,
      level,
      coach,
      again,
    };
    if (from.screen === 'game') setAsideRestarted(from.round);
    table?.putInPlay(game);
    window.cellfall.game = game;
    route.value = { screen: 'game', round };
  } catch (error) {
    tell(texts.cannotStart(reasonOf(error)));
  } finally {
    isStarting.value = false;
  }
}

export function startGame(style: PlayStyle = settings.value, isPractice = false): Promise<void> {
  return startChallenge(challengeOf(style), isPractice);
}

/** Under the rules that it came with, even if its ruleset is not in the menu, or is another by now. */
export function startChallenge(wanted: Challenge, isPractice: boolean): Promise<void> {
  const listed = challengeOf(wanted.style);
  const challenge = listed.board.key === wanted.board.key ? listed : wanted;
  return startRound(challenge.board, (best) => {
    if (challenge === listed && challengeOf(settings.value).board.key !== listed.board.key)
      changeSettings(listed.style);
    const game = createLiveGame({ mode: challenge.mode, ...personalOptions(challenge, settings.value, best) });
    return {
      game,
      timeline: isPractice || challenge.board.rankedBy === 'nothing' ? new Timeline(game) : null,
      challenge,
      isPractice,
      opening: isTimed(challenge) ? 'countdown' : 'at-once',
      again: () => void startChallenge(challenge, isPractice),
    };
  });
}

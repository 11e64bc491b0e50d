import type { Score } from '../../formats/score';
import { createLiveGame } from '../../game/game';
import type { Run } from '../../game/run';
import { Timeline } from '../../game/timeline';
import { randomId } from '../../storage/random-id';
import { deleteUnfinished } from '../../storage/unfinished-store';
import { COUNTDOWN_MS } from '../play/alarms';
import { Coach } from '../play/coach';
import { Controls } from '../play/controls';
import { loadStage } from '../play/load-stage';
import { Session } from '../play/session';
import { texts } from '../texts/texts';
import { reasonOf } from '../texts/reason';
import { tell } from './notices';
import { challengeOf, isTimed, personalOptions, type Challenge, type PlayStyle } from './play-style';
import { isStarting, route, type LevelTag, type Round } from './route';
import { changeSettings, database, scores, settings } from './saves';
import type { Table } from './table';

declare global {
  interface Window {
    /** The player's current or last game, for tinkering from the console. */
    cellfall: { game: Run | null };
  }
}

/** Restarting a shorter game throws it away. A longer one can still be continued, in case R was a slip. */
const WORTH_KEEPING_MS = 120_000;

/** A game that is ready to be played. */
interface Setup {
  readonly game: Run;
  readonly table?: Table;
  /** In unranked play. It has watched the game from its start. */
  readonly timeline: Timeline | null;
  readonly challenge: Challenge;
  readonly isPractice: boolean;
  readonly level?: LevelTag;
  readonly opening: 'at-once' | 'countdown' | 'paused';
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
    if (!setup || route.value !== from) return;
    const { game, table, timeline, challenge, isPractice, level, opening, id = randomId(), again } = setup;
    const session = new Session(game, {
      countdownMs: opening === 'at-once' || table ? 0 : COUNTDOWN_MS,
      waitsWhenLost: isPractice && !level && !table,
    });
    if (opening === 'paused') session.pause('continued');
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
    if (from.screen === 'game') abandon(from.round);
    window.cellfall.game = game;
    route.value = { screen: 'game', round };
  } catch (error) {
    tell(texts.cannotStart(reasonOf(error)));
  } finally {
    isStarting.value = false;
  }
}

export function abandon({ id, session }: Round): void {
  session.pause('player');
  if (session.game.world.clock.timeMs < WORTH_KEEPING_MS) void deleteUnfinished(database, id);
}

export function startGame(style: PlayStyle = settings.value, isPractice = false): Promise<void> {
  const challenge = challengeOf(style);
  return startRound(challenge.board, (best) => {
    if (challengeOf(settings.value).board.key !== challenge.board.key) changeSettings(challenge.style);
    const game = createLiveGame({ mode: challenge.mode, ...personalOptions(challenge, settings.value, best) });
    return {
      game,
      timeline: isPractice || challenge.mode.rankedBy === 'nothing' ? new Timeline(game) : null,
      challenge,
      isPractice,
      opening: isTimed(challenge) ? 'countdown' : 'at-once',
      again: () => void startGame(style, isPractice),
    };
  });
}

import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { AnyReplay } from '../../formats/replay/replay';
import type { Result, Score } from '../../formats/saves/score';
import { Controls } from '../../player/input/controls';
import type { Coach } from '../../player/loop/coach';
import { GameLoop } from '../../player/loop/game-loop';
import type { Timeline } from '../../runtime/replay/timeline';
import type { Simulation } from '../../runtime/simulation';
import { randomId } from '../../storage/database';
import type { Placing } from '../../storage/score-store';
import { settings } from '../stores/saves';
import type { Filing, LevelTag } from './filing';
import type { GameAdapter } from './game-adapter';

/** A try of a drill is neither saved nor put in the history. */
export interface DrillTry {
  /** Counts the try when it ends and starts the next, until the returned function is called. */
  readonly follow: (active: ActiveGame) => () => void;
  /** The figures so far, and the word on this try once it is over. */
  readonly Tally: FunctionComponent;
  readonly verdict: ReadonlySignal<string | undefined>;
}

/** A game in play. */
export interface ActiveGame extends Filing {
  /** That of its save. */
  readonly id: string;
  readonly adapter: GameAdapter;
  readonly loop: GameLoop;
  readonly controls: Controls;
  /** The top entry when the game began. */
  readonly best: Score | null;
  readonly isPractice: boolean;
  readonly level?: LevelTag;
  readonly drill?: DrillTry;
  /** Whether bots play all but the first of those who share its well. */
  readonly hasBots: boolean;
  /** In unranked play. */
  readonly coach: Coach | null;
  /** Starts another like it. */
  readonly again: () => void;
  /** Once another has replaced it. */
  isSetAside?: boolean;
}

/** A finished game. */
export interface Outcome extends Placing {
  readonly active: ActiveGame;
  readonly result: Result;
  readonly replay: AnyReplay | null;
  /** Why it was not offered to the leaderboard. */
  readonly unranked: 'no-points' | 'no-figure' | 'unfinished' | 'no-leaderboard' | 'edited' | 'practice' | null;
}

/** A game that is ready to be played. */
export interface PreparedGame extends Pick<
  ActiveGame,
  keyof Filing | 'adapter' | 'isPractice' | 'level' | 'drill' | 'again'
> {
  readonly game: Simulation;
  /** One that has watched the game from its start, if there is one already. */
  readonly timeline?: Timeline;
  readonly opening: 'at-once' | 'countdown' | 'paused' | 'waiting';
  /** That of its save, if it has one. */
  readonly id?: string;
}

export async function activate(
  { game, timeline, opening, id = randomId(), ...given }: PreparedGame,
  best: Score | null,
): Promise<ActiveGame> {
  const { adapter, leaderboard, isPractice, level, drill } = given;
  const isCoached = adapter.hasCoach && (isPractice || leaderboard.rankedBy === 'nothing');
  const coaching = isCoached ? await import('../../player/loop/coach') : null;
  const { partner } = settings.peek();
  const hasBots = isPractice && partner > 0 && game.world.playerCount > 1;
  const source = hasBots && (await import('../match/bot-thread')).withPartners(game, partner, leaderboard, () => loop);
  const loop: GameLoop = new GameLoop(source || game, {
    countdownMs: opening === 'at-once' ? 0 : adapter.countdownMs,
    resumeMs: adapter.countdownMs,
    waitsWhenLost: isPractice && !level && adapter.hasCoach,
  });
  if (opening === 'paused') loop.pause('continued');
  if (opening === 'waiting') loop.waitForKey();
  const coach = coaching && (drill ? new coaching.Coach(loop) : coaching.coachOf(loop, adapter.milestones, timeline));
  if (coach) coach.suggest = async () => (await import('../match/bot-thread')).hintFor(loop, leaderboard);
  return { ...given, id, hasBots, loop, controls: new Controls(loop), best, coach };
}

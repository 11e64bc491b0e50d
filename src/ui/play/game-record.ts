// What is stored of a game in play.

import { Pace, type PacePoint } from '../../components/records';
import { readStats } from '../../engine/presentation/readings';
import { versionOf } from '../../formats/reading/versions';
import type { AnyReplay } from '../../formats/replay/replay';
import type { PastGame } from '../../formats/saves/past-game';
import { limitName } from '../../formats/saves/player-name';
import type { Result } from '../../formats/saves/score';
import type { UnfinishedGame } from '../../formats/saves/unfinished-game';
import { UNFINISHED_GAME } from '../../formats/saves/unfinished-game-versions';
import { figureOf, plottedFigures } from '../../runtime/leaderboards/figure';
import type { Simulation } from '../../runtime/simulation';
import type { Ending, Save } from '../../storage/endings';
import { idOf } from '../../storage/game-store';
import { modeNamed } from '../stores/modes';
import { endings } from '../stores/saves';
import type { ActiveGame, Outcome } from './active-game';
import type { Filing } from './filing';

export type GameFigures = Pick<
  PastGame,
  'status' | 'timeMs' | 'score' | 'lines' | 'grade' | 'pieces' | 'faults' | 'playedAt' | 'mode' | 'board'
>;

/** Null for a game that is too long for one, or was restored from outside. */
export function replayToKeep(game: Simulation): AnyReplay | null {
  return game.hasReplay() ? game.replay() : null;
}

/** A mistake in a stat must not keep a game from being stored. */
function statOf(game: Simulation, wanted?: string): unknown {
  try {
    return readStats(game, (_stat, name) => name === wanted).at(0)?.value;
  } catch {
    return null;
  }
}

/** The series of its figures, for a later game to be plotted against. The pace has a field of its own. */
function seriesToKeep({ loop, leaderboard }: ActiveGame): Pick<Result, 'series'> {
  try {
    const figures = plottedFigures(loop.game, leaderboard).filter(({ name }) => name !== 'pace');
    const entries = figures.map(({ name, points }) => [name, points as PacePoint[]] as const);
    return figures.length > 0 ? { series: Object.fromEntries(entries) } : {};
  } catch {
    // A mistake in a stat must not keep a game from being stored.
    return {};
  }
}

/** What the history says of a game as it stands. */
export function figuresToKeep(game: Simulation, { style, leaderboard }: Filing): GameFigures {
  const { status, timeMs, lines } = game.standing();
  const score = figureOf(game.world, leaderboard);
  const [pieces, faults] = ['pieces', 'faults']
    .map((name) => statOf(game, name))
    .map((value) => (Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : null));
  const main = statOf(game, modeNamed(style.mode)?.mainStat);
  const grade = typeof main === 'string' ? { grade: limitName(main) } : {};
  return {
    mode: style.mode,
    board: leaderboard,
    status,
    timeMs,
    score,
    lines,
    ...grade,
    pieces,
    faults,
    playedAt: Date.now(),
  };
}

/** In a mode with no ranking, an undo is part of the game. */
export function countsAsPractice({ isPractice, loop, leaderboard }: ActiveGame): boolean {
  return isPractice || (loop.game.wasEdited() && leaderboard.rankedBy !== 'nothing');
}

export function whyUnranked({ loop: { game }, leaderboard, isPractice }: ActiveGame): Outcome['unranked'] {
  if (leaderboard.rankedBy === 'nothing') return 'no-leaderboard';
  if (isPractice) return 'practice';
  if (game.wasEdited()) return 'edited';
  if (leaderboard.rankedBy === 'time') return game.standing().status === 'won' ? null : 'unfinished';
  if (figureOf(game.world, leaderboard) > 0) return null;
  return leaderboard.figure ? 'no-figure' : 'no-points';
}

export function saveOf(active: ActiveGame, replay: AnyReplay): Save {
  const { id, style, leaderboard, level } = active;
  const tag = level && { game: level.game, id: level.id, hint: level.hint };
  return { id, style, board: leaderboard, isPractice: countsAsPractice(active), level: tag, replay };
}

/** `figures` is its result, whether or not that is ranked. */
export function endingOf(active: ActiveGame, replay: AnyReplay | null): { ending: Ending; figures: Result } {
  const { game } = active.loop;
  const kept = figuresToKeep(game, active);
  const { score, lines, timeMs, grade } = kept;
  const id = replay ? idOf(replay) : active.id;
  const [{ level }, pace] = [game.standing(), game.world.get(Pace).points];
  // A level has only a best time, and no names.
  const figures = {
    id,
    name: '',
    isNameOwed: !active.level,
    score,
    lines,
    level,
    timeMs,
    pace,
    ...seriesToKeep(active),
    ...(grade && { grade }),
  };
  const kind = countsAsPractice(active) ? 'practice' : 'played';
  return {
    figures,
    ending: {
      game: { ...kept, id, saveId: active.id, kind, isPinned: false },
      result: whyUnranked(active) ? null : figures,
    },
  };
}

/** A game as the tab's own storage has it, for a reload. */
export interface TabCopy {
  readonly saved: UnfinishedGame;
  readonly isTest: boolean;
}

export function tabCopyOf(active: ActiveGame, replay: AnyReplay): TabCopy {
  const saved = {
    ...saveOf(active, replay),
    version: versionOf(UNFINISHED_GAME),
    savedAt: endings.lastSeenAt(active.id),
  };
  return { saved, isTest: active.level?.isTest ?? false };
}

import { readStats } from '../../engine/presentation/readings';
import type { PastGame } from '../../formats/past-game';
import type { AnyReplay } from '../../formats/replay';
import { figureOf } from '../../game/figure';
import type { Simulation } from '../../game/simulation';
import { addGame, idOf } from '../../storage/game-store';
import { askToPersist, database } from '../stores/saves';
import type { ActiveGame } from './active-game';
import type { Filing } from './filing';

export type GameFigures = Pick<
  PastGame,
  'status' | 'timeMs' | 'score' | 'lines' | 'pieces' | 'faults' | 'playedAt' | 'mode' | 'board'
>;

/** Null for a game that is too long for one, or was restored from outside. */
export function replayToKeep(game: Simulation): AnyReplay | null {
  return game.hasReplay() ? game.replay() : null;
}

/** What the history says of a game as it stands. */
export function figuresToKeep(game: Simulation, { style, leaderboard }: Filing): GameFigures {
  const { status, timeMs, lines } = game.standing();
  const score = figureOf(game.world, leaderboard);
  // Only these two, so that a mistake in another stat can't keep a game from being stored.
  const stats = readStats(game, (_stat, name) => name === 'pieces' || name === 'faults');
  const [pieces, faults] = ['pieces', 'faults'].map((wanted) => {
    const value = stats.find(({ name }) => name === wanted)?.value;
    return Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : null;
  });
  return { mode: style.mode, board: leaderboard, status, timeMs, score, lines, pieces, faults, playedAt: Date.now() };
}

/** In a mode with no ranking, an undo is part of the game. */
export function countsAsPractice({ isPractice, loop, leaderboard }: ActiveGame): boolean {
  return isPractice || (loop.game.wasEdited() && leaderboard.rankedBy !== 'nothing');
}

export const idOfGame = (active: ActiveGame, replay: AnyReplay | null): string => (replay ? idOf(replay) : active.id);

/** Puts a game that is over in the history, in place of its save. */
export async function keepInHistory(active: ActiveGame, replay: AnyReplay | null): Promise<void> {
  const kind = countsAsPractice(active) ? 'practice' : 'played';
  const labels = { id: idOfGame(active, replay), saveId: active.id, kind } as const;
  await addGame(database, { ...figuresToKeep(active.loop.game, active), ...labels, isPinned: false }, replay);
  void askToPersist();
}

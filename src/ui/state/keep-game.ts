import { Finesse, Tally } from '../../components/records';
import type { PastGame } from '../../formats/past-game';
import type { AnyReplay } from '../../formats/replay';
import type { Run } from '../../game/run';
import { addGame, idOf } from '../../storage/game-store';
import type { Challenge } from './play-style';
import type { Round } from './route';
import { askToPersist, database } from './saves';

export type GameFigures = Pick<
  PastGame,
  'status' | 'timeMs' | 'score' | 'lines' | 'pieces' | 'faults' | 'playedAt' | 'mode' | 'board'
>;

/** Null for a game that is too long for one, or was restored from outside. */
export function replayToKeep(game: Run): AnyReplay | null {
  return game.hasReplay() ? game.replay() : null;
}

/** What the history says of a game as it stands. */
export function figuresToKeep(game: Run, { mode, board }: Challenge): GameFigures {
  const { status, timeMs, score, lines } = game.standing();
  const has = (name: string): boolean => game.systems.some(({ system }) => system.name === name);
  const pieces = has('tally') ? game.world.get(Tally).pieces : null;
  const faults = has('finesse') ? game.world.get(Finesse).faults : null;
  return { mode: mode.name, board, status, timeMs, score, lines, pieces, faults, playedAt: Date.now() };
}

/** In a mode with no ranking, an undo is part of the game. */
export function countsAsPractice({ isPractice, session, challenge }: Round): boolean {
  return isPractice || (session.game.wasEdited() && challenge.board.rankedBy !== 'nothing');
}

export const idOfRound = (round: Round, replay: AnyReplay | null): string => (replay ? idOf(replay) : round.id);

/** Puts a game that is over in the history, in place of its save. */
export async function keepInHistory(round: Round, replay: AnyReplay | null): Promise<void> {
  const kind = countsAsPractice(round) ? 'practice' : 'played';
  const labels = { id: idOfRound(round, replay), saveId: round.id, kind } as const;
  await addGame(
    database,
    { ...figuresToKeep(round.session.game, round.challenge), ...labels, isPinned: false },
    replay,
  );
  void askToPersist();
}

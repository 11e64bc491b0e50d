import { Pace } from '../../components/records';
import { idOfRound, keepInHistory, replayToKeep } from './keep-game';
import { forgetDismissals } from './notices';
import type { Outcome, Round } from './route';
import { scores } from './saves';

export function whyUnranked({ session: { game }, challenge: { board }, isPractice }: Round): Outcome['unranked'] {
  const { status, score } = game.standing();
  if (board.rankedBy === 'nothing') return 'no-leaderboard';
  if (isPractice) return 'practice';
  if (game.wasEdited()) return 'edited';
  if (board.rankedBy === 'time') return status === 'won' ? null : 'unfinished';
  return score > 0 ? null : 'no-points';
}

/** Puts a game on its leaderboard and in the history. It has no name until its player gives one. */
export async function storeResult(round: Round): Promise<Outcome> {
  const { game } = round.session;
  const { board } = round.challenge;
  const { score, lines, level, timeMs } = game.standing();
  const replay = replayToKeep(game);
  const id = idOfRound(round, replay);
  const result = { id, name: '', score, lines, level, timeMs, pace: game.world.get(Pace).points };
  const unranked = whyUnranked(round);
  if (!unranked) forgetDismissals();
  // The smallest and dearest goes first, in case there is room for no more.
  const placing = unranked ? { entry: null, top: await scores.top(board) } : await scores.add(board, result);
  if (!round.level?.isTest) await keepInHistory(round, replay);
  return { round, result, replay, unranked, ...placing };
}

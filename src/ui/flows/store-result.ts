import { Pace } from '../../components/records';
import { readStats } from '../../engine/presentation/readings';
import { limitName } from '../../formats/player-name';
import type { Score } from '../../formats/score';
import { figureOf } from '../../game/figure';
import { attemptIn } from '../../player/loop/loop-view';
import { modeNamed } from '../stores/modes';
import { forgetDismissals } from '../stores/notices';
import { scores } from '../stores/saves';
import type { ActiveGame, Outcome } from './active-game';
import { idOfGame, keepInHistory, replayToKeep } from './keep-game';

export function whyUnranked({ loop: { game }, leaderboard, isPractice }: ActiveGame): Outcome['unranked'] {
  const { status } = game.standing();
  if (leaderboard.rankedBy === 'nothing') return 'no-leaderboard';
  if (isPractice) return 'practice';
  if (game.wasEdited()) return 'edited';
  if (leaderboard.rankedBy === 'time') return status === 'won' ? null : 'unfinished';
  if (figureOf(game.world, leaderboard) > 0) return null;
  return leaderboard.figure ? 'no-figure' : 'no-points';
}

function gradeOf({ loop, style }: ActiveGame): Pick<Score, 'grade'> {
  const mainStat = modeNamed(style.mode)?.mainStat;
  const grade = attemptIn(loop, () => readStats(loop.game, (_stat, name) => name === mainStat))?.at(0)?.value;
  return typeof grade === 'string' ? { grade: limitName(grade) } : {};
}

/** Puts a game on its leaderboard and in the history. It has no name until its player gives one. */
export async function storeResult(active: ActiveGame): Promise<Outcome> {
  const { game } = active.loop;
  const { leaderboard } = active;
  const { lines, level, timeMs } = game.standing();
  const score = figureOf(game.world, leaderboard);
  const replay = replayToKeep(game);
  const id = idOfGame(active, replay);
  const result = { id, name: '', score, lines, level, timeMs, pace: game.world.get(Pace).points, ...gradeOf(active) };
  const unranked = whyUnranked(active);
  if (!unranked) forgetDismissals();
  // The smallest and dearest goes first, in case there is room for no more.
  const placing = unranked
    ? { entry: null, top: await scores.top(leaderboard) }
    : await scores.add(leaderboard, result);
  if (!active.level?.isTest) await keepInHistory(active, replay);
  return { active, result, replay, unranked, ...placing };
}

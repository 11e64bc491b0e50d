import { Pace } from '../../components/records';
import { cleanName } from '../../formats/player-name';
import type { Score } from '../../formats/score';
import { raiseMashGuard, relaxMashGuard } from '../devices/mash-guard';
import { idOfRound, keepInHistory, replayToKeep } from './keep-game';
import { forgetDismissals } from './notices';
import { route, type Outcome, type Round } from './route';
import { changeSettings, scores, settings } from './saves';

/** How long the last picture of a game stays up. */
const ENDING_MS = 1400;

/** Stores the result at once, and moves on to it after a moment. */
export async function finishGame(round: Round): Promise<void> {
  // A race that was lost has no result to protect, and its player wants the next try.
  raiseMashGuard({ letsRestart: whyUnranked(round) === 'unfinished' || round.isPractice || round.level !== undefined });
  const from = route.value;
  const [outcome] = await Promise.all([store(round), new Promise((resolve) => setTimeout(resolve, ENDING_MS))]);
  relaxMashGuard();
  if (route.value !== from) return;
  const tag = round.level;
  if (tag) route.value = { screen: 'level-result', game: tag.game, outcome: { ...outcome, tag } };
  else
    route.value = outcome.entry
      ? { screen: 'name-entry', outcome, entry: outcome.entry }
      : { screen: 'leaderboard', outcome };
}

function whyUnranked({ session: { game }, challenge: { board }, isPractice }: Round): Outcome['unranked'] {
  const { status, score } = game.standing();
  if (board.rankedBy === 'nothing') return 'no-leaderboard';
  if (isPractice) return 'practice';
  if (game.wasEdited()) return 'edited';
  if (board.rankedBy === 'time') return status === 'won' ? null : 'unfinished';
  return score > 0 ? null : 'no-points';
}

async function store(round: Round): Promise<Outcome> {
  const { game } = round.session;
  const { board } = round.challenge;
  const { score, lines, level, timeMs } = game.standing();
  const replay = replayToKeep(game);
  const id = idOfRound(round, replay);
  const result = { id, name: settings.value.lastName, score, lines, level, timeMs, pace: game.world.get(Pace).points };
  const unranked = whyUnranked(round);
  if (!unranked) forgetDismissals();
  // The smallest and dearest goes first, in case there is room for no more.
  const placing = unranked ? { entry: null, top: await scores.top(board) } : await scores.add(board, result);
  if (!round.level?.isTest) await keepInHistory(round, replay);
  return { round, result, replay, unranked, ...placing };
}

export async function nameEntry(outcome: Outcome, entry: Score, typed: string): Promise<void> {
  const name = cleanName(typed);
  changeSettings({ lastName: name });
  await scores.rename(entry, name);
  route.value = {
    screen: 'leaderboard',
    outcome: { ...outcome, top: await scores.top(outcome.round.challenge.board) },
  };
}

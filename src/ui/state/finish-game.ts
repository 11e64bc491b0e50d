import { cleanName } from '../../formats/player-name';
import type { Score } from '../../formats/score';
import { raiseMashGuard, relaxMashGuard } from '../devices/mash-guard';
import { fileRestartedGame } from './restarted-game';
import { route, type Outcome, type Round } from './route';
import { changeSettings, scores } from './saves';
import { storeResult, whyUnranked } from './store-result';

/** How long the last picture of a game stays up. */
const ENDING_MS = 1400;

/** Stores the result at once, and moves on to it after a moment. */
export async function finishGame(round: Round): Promise<void> {
  // A race that was lost has no result to protect, and its player wants the next try.
  raiseMashGuard({ letsRestart: whyUnranked(round) === 'unfinished' || round.isPractice || round.level !== undefined });
  const from = route.value;
  const storing = fileRestartedGame().then(() => storeResult(round));
  const [outcome] = await Promise.all([storing, new Promise((resolve) => setTimeout(resolve, ENDING_MS))]);
  relaxMashGuard();
  if (route.value !== from) return;
  const tag = round.level;
  if (tag) route.value = { screen: 'level-result', game: tag.game, outcome: { ...outcome, tag } };
  else
    route.value = outcome.entry
      ? { screen: 'name-entry', outcome, entry: outcome.entry }
      : { screen: 'leaderboard', outcome };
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

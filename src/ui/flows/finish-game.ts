import { cleanName } from '../../formats/player-name';
import type { Score } from '../../formats/score';
import { changeSettings, scores } from '../stores/saves';
import { keepInTab } from '../stores/tab-storage';
import type { ActiveGame, Outcome } from './active-game';
import { saveOf, tabCopyOf } from './autosave';
import { raiseMashGuard, relaxMashGuard } from './mash-guard';
import { fileRestartedGame } from './restarted-game';
import { route, show } from './route';
import { storeResult, whyUnranked } from './store-result';

/** How long the last picture of a game stays up. */
const ENDING_MS = 1400;

/** Stores the result at once, and moves on to it after a moment. */
export async function finishGame(active: ActiveGame): Promise<void> {
  const { isPractice, level, best } = active;
  // A race that was lost has no result to protect, and its player wants the next try.
  raiseMashGuard({ letsRestart: whyUnranked(active) === 'unfinished' || isPractice || level !== undefined });
  keepInTab('game', null);
  const from = route.value;
  const store = (): Promise<Outcome> => storeResult(active);
  // Whatever becomes of the other game.
  const storing = fileRestartedGame().then(store, store);
  const [outcome] = await Promise.all([storing, new Promise((resolve) => setTimeout(resolve, ENDING_MS))]);
  relaxMashGuard();
  if (route.value !== from) return;

  const { replay, result, unranked, entry } = outcome;
  keepInTab('result', replay && { ...tabCopyOf(saveOf(active, replay), active), best, result, unranked });
  showResult(outcome, level ? '/level' : entry ? '/name' : '');
}

export function showResult(outcome: Outcome, step: '' | '/name' | '/level' = ''): void {
  show({ path: `/result/${outcome.result.id}${step}`, outcome });
}

export async function nameEntry(outcome: Outcome, entry: Score, typed: string): Promise<void> {
  const name = cleanName(typed);
  const from = route.value;
  changeSettings({ lastName: name });
  await scores.rename(entry, name);
  const top = await scores.top(outcome.active.leaderboard);
  if (route.value === from) showResult({ ...outcome, top });
}

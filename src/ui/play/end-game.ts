// The screens' side of how a game ends. The stages are in storage/endings.ts.

import { LastLock } from '../../components/records';
import { cleanName } from '../../formats/saves/player-name';
import type { Score } from '../../formats/saves/score';
import type { UnfinishedGame } from '../../formats/saves/unfinished-game';
import { texts } from '../../locales/en/core';
import type { Ending, OwedName, Save } from '../../storage/endings';
import { route, show, trail } from '../route/route';
import { lockedGames } from '../stores/game-locks';
import { forgetDismissals, toast } from '../stores/notices';
import { askToPersist, changeSettings, endings, refreshSaves, scores } from '../stores/saves';
import { keepInTab, readFromTab } from '../stores/tab-storage';
import type { ActiveGame, Outcome } from './active-game';
import { endingOf, replayToKeep, saveOf, tabCopyOf, whyUnranked, type TabCopy } from './game-record';
import { raiseMashGuard, relaxMashGuard } from './mash-guard';

/** How long the last picture of a game stays up. */
const ENDING_MS = 1400;

/** A result as the tab's own storage has it. */
export type KeptOutcome = TabCopy &
  Pick<Outcome, 'result' | 'unranked'> &
  Pick<ActiveGame, 'best'> & { readonly ending: Ending };

export const keptOutcomes = (): KeptOutcome[] => readFromTab('results', (kept: KeptOutcome[]) => [...kept]) ?? [];

/** Newest first, without those that a tab is known to be playing. */
export async function gamesToContinue(): Promise<UnfinishedGame[]> {
  const [games, inPlay] = await Promise.all([endings.unfinished(), lockedGames(refreshSaves)]);
  return games.filter(({ id }) => !inPlay.includes(id));
}

/** What a restart would set aside of a game. Nothing of one that is over, or in which nothing has happened. */
export function leavingOf(active: ActiveGame): { save: Save; ending: Ending } | null {
  const { game, phase } = active.loop;
  const isOver = game.isOver() || phase.peek() === 'over';
  const hasBegun = game.standing().score > 0 || game.world.get(LastLock).happened;
  const replay = !isOver && hasBegun && !active.level?.isTest && !active.drill && replayToKeep(game);
  return replay ? { save: saveOf(active, replay), ending: endingOf(active, replay).ending } : null;
}

/** For a game that another has replaced. It can still be continued, in case the restart was a slip. */
export function setAside(active: ActiveGame): void {
  active.isSetAside = true;
  active.loop.pause('player');
  const leaving = leavingOf(active);
  if (leaving)
    void endings.setAside(leaving.save, leaving.ending).then((isKept) => isKept && toast(texts.keptToContinue));
  else if (!active.loop.game.world.get(LastLock).happened) void endings.discard(active.id);
}

/** Puts a game that is over on its leaderboard and in the history. */
export async function storeEnding(active: ActiveGame): Promise<Outcome> {
  const replay = replayToKeep(active.loop.game);
  const [{ ending, figures: result }, unranked] = [endingOf(active, replay), whyUnranked(active)];
  if (!unranked) forgetDismissals();
  const isOnTrail = (kept: KeptOutcome): boolean => trail.peek().some(({ path }) => path.includes(kept.result.id));
  const kept = replay ? [{ ...tabCopyOf(active, replay), best: active.best, ending, result, unranked }] : [];
  keepInTab('game', null);
  keepInTab('results', [...keptOutcomes().filter(isOnTrail), ...kept]);
  const placing = active.level?.isTest
    ? { entry: null, top: await scores.top(active.leaderboard) }
    : await endings.end(ending, replay);
  void askToPersist();
  refreshSaves();
  return { active, result, replay, unranked, ...placing };
}

/** Stores the result at once, and moves on to it after a moment. */
export async function finishGame(active: ActiveGame): Promise<void> {
  // A race that was lost has no result to protect, and its player wants the next try.
  raiseMashGuard({
    letsRestart: whyUnranked(active) === 'unfinished' || active.isPractice || active.level !== undefined,
  });
  const from = route.value;
  const [outcome] = await Promise.all([storeEnding(active), new Promise((resolve) => setTimeout(resolve, ENDING_MS))]);
  relaxMashGuard();
  if (route.value === from) await goOnFrom(outcome);
}

/** The next name to ask for on a game's leaderboard: its own, and then any other that is owed. */
export async function nameToAsk({ active, result }: Outcome): Promise<OwedName | undefined> {
  const top = await scores.top(active.leaderboard);
  const entry =
    top.find(({ id, isNameOwed }) => isNameOwed && id === result.id) ?? top.find(({ isNameOwed }) => isNameOwed);
  return entry && { entry, leaderboard: active.leaderboard, place: top.indexOf(entry) + 1 };
}

/** Asks for the names that are owed, and then shows the result. */
export async function goOnFrom(outcome: Outcome): Promise<void> {
  const from = route.value;
  const step = outcome.active.level ? '/level' : (await nameToAsk(outcome)) ? '/name' : '';
  if (route.value === from) showResult(outcome, step);
}

export function showResult(outcome: Outcome, step: '' | '/name' | '/level' = ''): void {
  show({ path: `/result/${outcome.result.id}${step}`, outcome });
}

/** Without a name, the player has said that they want none. */
export async function answerName(entry: Score, typed?: string): Promise<void> {
  const name = typed === undefined ? undefined : cleanName(typed);
  if (name !== undefined) changeSettings({ lastName: name });
  await endings.name(entry, name);
  refreshSaves();
}

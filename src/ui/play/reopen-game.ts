// After a reload, or Forward, a game and its result are found again by their addresses.
import { checkUnfinishedGame } from '../../formats/saves/unfinished-game';
import { texts } from '../../locales/en/core';
import { lockedGames } from '../stores/game-locks';
import { tell } from '../stores/notices';
import { endings, refreshSaves, scores } from '../stores/saves';
import { readFromTab } from '../stores/tab-storage';
import { activate, type Outcome } from './active-game';
import { goOnFrom, keptOutcomes } from './end-game';
import { putInPlay } from './game-adapter';
import type { TabCopy } from './game-record';
import { prepareSaved } from './resume-game';
import { startGame } from './start-game';

/** Goes to the game, paused, or to its result if it has just ended. */
export async function reopenGame(id: string): Promise<void> {
  const [saves, inPlay, stage] = await Promise.all([
    endings.unfinished(),
    lockedGames(refreshSaves),
    endings.stageOf(id),
  ]);
  const kept = readFromTab('game', (game: TabCopy) => ({ ...game, saved: checkUnfinishedGame(game.saved) }));
  const stored = saves.find((save) => save.id === id);
  const hasEnded = stage !== null && !stored;
  // The tab's copy has the last moves, unless the database has been written since.
  const isNewer = kept?.saved.id === id && !hasEnded && kept.saved.savedAt >= (stored?.savedAt ?? 0);
  const saved = isNewer ? kept.saved : stored;
  const ended = keptOutcomes().find((outcome) => outcome.saved.id === id);
  const outcome = ended && (await reopenOutcome(ended.result.id));
  if (outcome) {
    // The page may have gone before all of it was stored.
    if (!hasEnded && !ended.isTest) await endings.end(ended.ending, outcome.replay);
    await goOnFrom(outcome);
  } else if (!saved || inPlay.includes(id)) tell(inPlay.includes(id) ? texts.gameElsewhere : texts.gameGone);
  else {
    endings.take(saved);
    await startGame(saved.board, () => prepareSaved(saved, isNewer && kept.isTest), id);
  }
}

/** The tab keeps its last result, and any other that Back can lead to. */
export async function reopenOutcome(id: string): Promise<Outcome | null> {
  const kept = keptOutcomes().find(({ result }) => result.id === id);
  if (!kept) return null;
  const [{ isTest, best, result, unranked }, saved] = [kept, checkUnfinishedGame(kept.saved)];
  endings.take(saved);
  const [prepared, top] = await Promise.all([prepareSaved(saved, isTest), scores.top(saved.board)]);
  if (!prepared) return null;
  putInPlay(prepared.adapter, prepared.game);
  const entry = unranked ? null : (top.find((score) => score.id === id) ?? null);
  return { active: await activate(prepared, best), result, unranked, replay: saved.replay, top, entry };
}

// After a reload, or Forward, a game and its result are found again by their addresses.
import { checkUnfinishedGame, type UnfinishedGame } from '../../formats/unfinished-game';
import { listUnfinished } from '../../storage/unfinished-store';
import { texts } from '../i18n/texts';
import { lockedGames } from '../stores/game-locks';
import { tell } from '../stores/notices';
import { database, refreshSaves, scores } from '../stores/saves';
import { readFromTab } from '../stores/tab-storage';
import { activate, type ActiveGame, type Outcome } from './active-game';
import { putInPlay } from './game-adapter';
import { prepareSaved } from './resume-game';
import { startGame } from './start-game';

interface KeptGame {
  readonly saved: UnfinishedGame;
  readonly isTest: boolean;
}

/** Goes to the game, paused, unless it has ended or is in play in another tab. */
export async function reopenGame(id: string): Promise<void> {
  const [saves, inPlay] = await Promise.all([listUnfinished(database), lockedGames(refreshSaves)]);
  const kept = readFromTab('game', (game: KeptGame) => ({ ...game, saved: checkUnfinishedGame(game.saved) }));
  const copies = [...saves, ...(kept ? [kept.saved] : [])].filter((copy) => copy.id === id);
  const saved = copies.toSorted((a, b) => b.savedAt - a.savedAt).at(0);
  if (!saved || inPlay.includes(id)) tell(inPlay.includes(id) ? texts.gameElsewhere : texts.gameGone);
  else await startGame(saved.board, () => prepareSaved(saved, saved === kept?.saved && kept.isTest));
}

type KeptResult = KeptGame & Pick<Outcome, 'result' | 'unranked'> & Pick<ActiveGame, 'best'>;

/** Only the tab's last result is kept. */
export async function reopenOutcome(id: string): Promise<Outcome | null> {
  const kept = readFromTab('result', (game: KeptResult) => ({ ...game, saved: checkUnfinishedGame(game.saved) }));
  if (kept?.result.id !== id) return null;
  const { saved, isTest, best, result, unranked } = kept;
  const [prepared, top] = await Promise.all([prepareSaved(saved, isTest), scores.top(saved.board)]);
  if (!prepared) return null;
  putInPlay(prepared.adapter, prepared.game);
  const entry = unranked ? null : (top.find((score) => score.id === id) ?? null);
  return { active: activate(prepared, best), result, unranked, replay: saved.replay, top, entry };
}

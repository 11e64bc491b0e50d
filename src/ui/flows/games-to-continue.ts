import type { UnfinishedGame } from '../../formats/unfinished-game';
import { listUnfinished } from '../../storage/unfinished-store';
import { lockedGames } from '../stores/game-locks';
import { database, refreshSaves } from '../stores/saves';

/** Newest first, without those that a tab is playing. */
export async function gamesToContinue(): Promise<UnfinishedGame[]> {
  const [games, inPlay] = await Promise.all([listUnfinished(database), lockedGames(refreshSaves)]);
  return games.filter(({ id }) => !inPlay.includes(id));
}

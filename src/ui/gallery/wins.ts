// A level is published with its author's win, and a test of it is stored nowhere else.
import { leaderboardKeyOf } from '../../formats/level/level';
import type { Level } from '../../formats/level/level-file';
import type { AnyReplay } from '../../formats/replay/replay';
import { loadReplay } from '../../storage/load-replay';
import type { ActiveGame } from '../play/active-game';
import { replayToKeep } from '../play/game-record';
import { database, scores } from '../stores/saves';
import { tabSignal } from '../stores/tab-storage';

const lastWin = tabSignal<{ key: string; replay: AnyReplay } | null>('win', null);

export function noteWin({ loop: { game }, leaderboard: { key } }: ActiveGame): void {
  const replay = game.standing().status === 'won' && replayToKeep(game);
  if (replay) lastWin.value = { key, replay };
}

/** The one just made, or else the player's best. */
export async function winOf(level: Level): Promise<AnyReplay | null> {
  const [key, last] = [leaderboardKeyOf(level), lastWin.peek()];
  if (last?.key === key) return last.replay;
  const best = (await scores.top({ key, rankedBy: 'time' })).at(0);
  return (best && (await loadReplay(database, best.id))) ?? null;
}

import { LastLock } from '../../components/records';
import { deleteUnfinished, listUnfinished } from '../../storage/unfinished-store';
import { texts } from '../i18n/texts';
import { lockedGames } from '../stores/game-locks';
import { toast } from '../stores/notices';
import { database, refreshSaves } from '../stores/saves';
import type { ActiveGame } from './active-game';
import { storeResult } from './store-result';

/** A game of this length stays under Continue until the player finishes or discards it. */
const LONG_GAME_MS = 120_000;

/** A shorter one stays there until another has been played, so that a run of restarts leaves no pile. */
let restarted: ActiveGame | null = null;

/** For a game that another has replaced. It can still be continued, in case the restart was a slip. */
export function setAsideRestarted(active: ActiveGame): void {
  const { id, loop, level } = active;
  loop.pause('player');
  const { world } = loop.game;
  const { status, timeMs, score } = loop.game.standing();
  if (status !== 'playing' || loop.phase.peek() === 'over' || level?.isTest) return;
  if (score === 0 && !world.get(LastLock).happened) {
    void deleteUnfinished(database, id);
    return;
  }
  toast(texts.keptToContinue);
  void fileRestartedGame();
  if (timeMs < LONG_GAME_MS) restarted = active;
}

/** Ends the short game that was restarted last, unless it has been continued or discarded. Its score counts. */
export async function fileRestartedGame(): Promise<void> {
  const active = restarted;
  restarted = null;
  if (!active) return;
  const [saves, inPlay] = await Promise.all([listUnfinished(database), lockedGames(refreshSaves)]);
  const savedMs = saves.find(({ id }) => id === active.id)?.replay.result.timeMs;
  if (savedMs === active.loop.game.world.clock.timeMs && !inPlay.includes(active.id)) await storeResult(active);
}

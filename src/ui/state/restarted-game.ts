import { LastLock } from '../../components/records';
import { deleteUnfinished, listUnfinished } from '../../storage/unfinished-store';
import { texts } from '../texts/texts';
import { lockedGames } from './game-locks';
import { toast } from './notices';
import type { Round } from './route';
import { database, refreshSaves } from './saves';
import { storeResult } from './store-result';

/** A game of this length stays under Continue until the player finishes or discards it. */
const LONG_GAME_MS = 120_000;

/** A shorter one stays there until another has been played, so that a run of restarts leaves no pile. */
let restarted: Round | null = null;

/** For a game that another has replaced. It can still be continued, in case the restart was a slip. */
export function setAsideRestarted(round: Round): void {
  const { id, session, level } = round;
  session.pause('player');
  const { world } = session.game;
  const { status, timeMs, score } = session.game.standing();
  if (status !== 'playing' || session.phase.peek() === 'over' || level?.isTest) return;
  if (score === 0 && !world.get(LastLock).happened) {
    void deleteUnfinished(database, id);
    return;
  }
  toast(texts.game.keptToContinue);
  void fileRestartedGame();
  if (timeMs < LONG_GAME_MS) restarted = round;
}

/** Ends the short game that was restarted last, unless it has been continued or discarded. Its score counts. */
export async function fileRestartedGame(): Promise<void> {
  const round = restarted;
  restarted = null;
  if (!round) return;
  const [saves, inPlay] = await Promise.all([listUnfinished(database), lockedGames(refreshSaves)]);
  const savedMs = saves.find(({ id }) => id === round.id)?.replay.result.timeMs;
  if (savedMs === round.session.game.world.clock.timeMs && !inPlay.includes(round.id)) await storeResult(round);
}

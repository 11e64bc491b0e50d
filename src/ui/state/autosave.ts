import { PieceLocked } from '../../components/events';
import { LastLock } from '../../components/records';
import { InputBuffer } from '../../engine/input-buffer';
import { MAX_REPLAY_MS, type Replay } from '../../formats/replay';
import type { LiveGame } from '../../game/game';
import { saveUnfinished } from '../../storage/unfinished-store';
import { lockGame } from './game-locks';
import type { Round } from './route';
import { database } from './saves';

/** Null for a game that is too long for one, or was restored from outside. */
export function replayToKeep(game: LiveGame): Replay | null {
  return game.hasReplay() && game.world.clock.timeMs <= MAX_REPLAY_MS ? game.replay() : null;
}

/** Saves a game at each lock, pause and undo, until the returned function is called. A page that hides pauses. */
export function keepSaving({ id, session, challenge, isPractice }: Round): () => void {
  const { game } = session;
  let timer = 0;
  let isStopped = false;
  let isWorthIt = false;

  const save = (): void => {
    clearTimeout(timer);
    timer = 0;
    isWorthIt ||= game.world.get(InputBuffer).presses > 0 || game.world.get(LastLock).happened;
    // A practice that is lost waits for an undo. Its last save is still from before that.
    if (isStopped || !isWorthIt || session.phase.peek() === 'over' || game.world.clock.status !== 'playing') return;
    const replay = replayToKeep(game);
    const { style, board } = challenge;
    const saved = { id, savedAt: Date.now(), style, board, isPractice: isPractice || game.wasEdited() };
    if (replay) void saveUnfinished(database, { ...saved, replay });
  };
  // Not in the middle of a tick, and not before the frame that shows it.
  const saveSoon = (): void => {
    timer ||= window.setTimeout(save);
  };

  game.listen(({ name }) => name === PieceLocked.name && saveSoon());
  const pause = (): void => session.pause('away');
  window.addEventListener('pagehide', pause);
  const stops = [
    lockGame(id),
    session.phase.subscribe((phase) => phase === 'paused' && save()),
    session.nudges.subscribe(saveSoon),
    () => window.removeEventListener('pagehide', pause),
  ];
  return () => {
    isStopped = true;
    for (const stop of stops) stop();
  };
}

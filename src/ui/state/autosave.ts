import { PieceLocked } from '../../components/events';
import { LastLock } from '../../components/records';
import { InputBuffer } from '../../engine/input-buffer';
import { saveUnfinished } from '../../storage/unfinished-store';
import { lockGame } from './game-locks';
import { countsAsPractice, keepInHistory, replayToKeep } from './keep-game';
import type { Round } from './route';
import { database } from './saves';

/** Saves a game at each lock, pause and undo, until the returned function is called. A page that hides pauses. */
export function keepSaving(round: Round): () => void {
  const { id, session, challenge } = round;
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
    const saved = { id, savedAt: Date.now(), style, board, isPractice: countsAsPractice(round) };
    const level = round.level && { game: round.level.game, id: round.level.id, hint: round.level.hint };
    if (replay && !round.level?.isTest) void saveUnfinished(database, { ...saved, level, replay });
  };
  // Not in the middle of a tick, and not before the frame that shows it.
  const saveSoon = (): void => {
    timer ||= window.setTimeout(save);
  };

  game.listen(({ name }) => name === (round.table?.milestones.ends ?? PieceLocked.name) && saveSoon());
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
    // A lost practice that is left without a look at its result.
    if (session.phase.peek() === 'paused' && game.world.clock.status === 'lost')
      void keepInHistory(round, replayToKeep(game));
    for (const stop of stops) stop();
  };
}

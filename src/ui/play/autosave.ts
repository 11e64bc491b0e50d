import { LastLock } from '../../components/records';
import { InputBuffer } from '../../engine/input-buffer';
import { texts } from '../../locales/en/core';
import { route, showMenu } from '../route/route';
import { lockGame } from '../stores/game-locks';
import { tellAhead } from '../stores/notices';
import { endings } from '../stores/saves';
import { keepInTab } from '../stores/tab-storage';
import type { ActiveGame } from './active-game';
import { storeEnding } from './end-game';
import { replayToKeep, saveOf, tabCopyOf } from './game-record';

/** Saves a game at each lock, pause, resume and undo, until the returned function is called. A page that hides pauses. */
export function keepSaving(active: ActiveGame): () => void {
  const { id, adapter, loop, level } = active;
  const { game } = loop;
  let timer = 0;
  let isStopped = false;
  let isWorthIt = false;
  let isClosing = false;
  /** Whether it is new, or has been saved since it last stood still, when another tab could have gone on with it. */
  let isOurs = endings.lastSeenAt(id) === 0;

  const save = (): void => {
    clearTimeout(timer);
    timer = 0;
    isWorthIt ||= game.world.get(InputBuffer).presses > 0 || game.world.get(LastLock).happened;
    // Its replay would lead into the failure again, so the last save stands.
    isStopped ||= loop.failure.peek() !== null;
    const isPaused = loop.phase.peek() === 'paused';
    // A practice that is lost waits for an undo. Its last save is still from before that.
    const replay =
      isStopped || active.isSetAside || loop.phase.peek() === 'over' || game.isOver() ? null : replayToKeep(game);
    if (!replay) return;
    // For a reload, which the database may miss. A test, or a game with no move yet, never gets there.
    if (isPaused) keepInTab('game', tabCopyOf(active, replay));
    if (!isWorthIt || level?.isTest) return;
    void endings.save(saveOf(active, replay), isOurs && (isClosing || document.hidden)).then((isSaved) => {
      // The tab's copy is then the only one.
      if (isSaved === null) return;
      isOurs = isSaved && !isPaused;
      keepInTab('game', null);
      if (isSaved || route.peek().active !== active) return;
      tellAhead(texts.gameOvertaken);
      showMenu();
    });
  };
  // Not in the middle of a tick, and not before the frame that shows it.
  const saveSoon = (): void => {
    timer ||= window.setTimeout(save);
  };

  game.listen(({ name }) => name === adapter.milestones.ends && saveSoon());
  const pause = (): void => {
    isClosing = true;
    loop.pause('away');
    isClosing = false;
  };
  window.addEventListener('pagehide', pause);
  window.addEventListener('focus', saveSoon);
  const stops = [
    lockGame(id),
    loop.phase.subscribe((phase) => (phase === 'paused' ? save() : saveSoon())),
    loop.nudges.subscribe(saveSoon),
    () => window.removeEventListener('pagehide', pause),
    () => window.removeEventListener('focus', saveSoon),
  ];
  return () => {
    isStopped = true;
    // A lost practice that is left without a look at its result.
    if (loop.phase.peek() === 'paused' && game.world.clock.status === 'lost') void storeEnding(active);
    for (const stop of stops) stop();
  };
}

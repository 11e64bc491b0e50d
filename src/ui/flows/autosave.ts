import { LastLock } from '../../components/records';
import { InputBuffer } from '../../engine/input-buffer';
import type { AnyReplay } from '../../formats/replay';
import type { UnfinishedGame } from '../../formats/unfinished-game';
import { UNFINISHED_GAME } from '../../formats/unfinished-game-versions';
import { versionOf } from '../../formats/versions';
import { saveUnfinished } from '../../storage/unfinished-store';
import { lockGame } from '../stores/game-locks';
import { database } from '../stores/saves';
import { keepInTab } from '../stores/tab-storage';
import type { ActiveGame } from './active-game';
import { countsAsPractice, keepInHistory, replayToKeep } from './keep-game';

export function saveOf(active: ActiveGame, replay: AnyReplay): Omit<UnfinishedGame, 'version'> {
  const { id, style, leaderboard, level } = active;
  const tag = level && { game: level.game, id: level.id, hint: level.hint };
  return {
    id,
    savedAt: Date.now(),
    style,
    board: leaderboard,
    isPractice: countsAsPractice(active),
    level: tag,
    replay,
  };
}

export function tabCopyOf(
  saved: Omit<UnfinishedGame, 'version'>,
  { level }: ActiveGame,
): { saved: UnfinishedGame; isTest: boolean } {
  return { saved: { ...saved, version: versionOf(UNFINISHED_GAME) }, isTest: level?.isTest ?? false };
}

/** Saves a game at each lock, pause and undo, until the returned function is called. A page that hides pauses. */
export function keepSaving(active: ActiveGame): () => void {
  const { id, adapter, loop, level } = active;
  const { game } = loop;
  let timer = 0;
  let isStopped = false;
  let isWorthIt = false;

  const save = (): void => {
    clearTimeout(timer);
    timer = 0;
    isWorthIt ||= game.world.get(InputBuffer).presses > 0 || game.world.get(LastLock).happened;
    // A practice that is lost waits for an undo. Its last save is still from before that.
    const replay = isStopped || loop.phase.peek() === 'over' || game.isOver() ? null : replayToKeep(game);
    if (!replay) return;
    const saved = saveOf(active, replay);
    // For a reload, until the database has it. A test, or a game with no move yet, never gets there.
    if (loop.phase.peek() === 'paused') keepInTab('game', tabCopyOf(saved, active));
    if (isWorthIt && !level?.isTest) void saveUnfinished(database, saved).then(() => keepInTab('game', null));
  };
  // Not in the middle of a tick, and not before the frame that shows it.
  const saveSoon = (): void => {
    timer ||= window.setTimeout(save);
  };

  game.listen(({ name }) => name === adapter.milestones.ends && saveSoon());
  const pause = (): void => loop.pause('away');
  window.addEventListener('pagehide', pause);
  const stops = [
    lockGame(id),
    loop.phase.subscribe((phase) => phase === 'paused' && save()),
    loop.nudges.subscribe(saveSoon),
    () => window.removeEventListener('pagehide', pause),
  ];
  return () => {
    isStopped = true;
    // A lost practice that is left without a look at its result.
    if (loop.phase.peek() === 'paused' && game.world.clock.status === 'lost')
      void keepInHistory(active, replayToKeep(game));
    for (const stop of stops) stop();
  };
}

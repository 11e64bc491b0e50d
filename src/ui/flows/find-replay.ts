import type { AnyReplay } from '../../formats/replay';
import { checkReplay } from '../../formats/replay-file';
import { loadReplay } from '../../storage/load-replay';
import { replayTexts } from '../../locales/en/replays';
import { database } from '../stores/saves';
import { keepInTab, readFromTab } from '../stores/tab-storage';
import type { Route } from './route';

/** A replay that was opened from a file or a link is stored nowhere else. */
export async function findReplay(id: string, { replay }: Route): Promise<AnyReplay> {
  if (replay) keepInTab('replay', { id, replay });
  const kept = (last: { id: string; replay: unknown }): AnyReplay | null =>
    last.id === id ? checkReplay(last.replay) : null;
  const found = replay ?? (await loadReplay(database, id)) ?? readFromTab('replay', kept);
  if (!found) throw new Error(replayTexts.gone);
  return found;
}

import { gameOfReplay, type AnyReplay } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { replayTexts } from '../../locales/en/replays';
import { loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import { Timeline } from '../../runtime/replay/timeline';
import type { Simulation } from '../../runtime/simulation';
import { loadReplay } from '../../storage/load-replay';
import type { Route } from '../route/route';
import { restoreRulesetsFor } from '../stores/rulesets-if-needed';
import { database } from '../stores/saves';
import { keepInTab, readFromTab } from '../stores/tab-storage';
import type { Filing } from './filing';
import { loadAdapter, type GameAdapter } from './game-adapter';

export interface RecordedGame extends Filing {
  readonly adapter: GameAdapter;
  readonly game: Simulation;
  readonly timeline: Timeline;
}

/** A replay's game at its start. */
export async function recordedGame(replay: AnyReplay): Promise<RecordedGame> {
  const [adapter] = await Promise.all([
    loadAdapter(gameOfReplay(replay)),
    restoreRulesetsFor([replay.mode]),
    loadSandboxFor(replay),
  ]);
  const opened = await adapter.open(replay);
  return { ...opened, adapter, timeline: new Timeline(opened.game, adapter.milestones) };
}

/** A replay that was opened from a file or a link is stored nowhere else. */
export async function findReplay(id: string, { replay }: Route): Promise<AnyReplay> {
  if (replay) keepInTab('replay', { id, replay });
  const kept = (last: { id: string; replay: unknown }): AnyReplay | null =>
    last.id === id ? checkReplay(last.replay) : null;
  const found = replay ?? (await loadReplay(database, id)) ?? readFromTab('replay', kept);
  if (!found) throw new Error(replayTexts.gone);
  return found;
}

import { gameOfReplay, type AnyReplay } from '../../formats/replay';
import { Timeline } from '../../game/replay/timeline';
import type { Simulation } from '../../game/simulation';
import { restoreRulesetsFor } from '../stores/rulesets-if-needed';
import type { Filing } from './filing';
import { loadAdapter, type GameAdapter } from './game-adapter';

export interface RecordedGame extends Filing {
  readonly adapter: GameAdapter;
  readonly game: Simulation;
  readonly timeline: Timeline;
}

/** A replay's game at its start. */
export async function recordedGame(replay: AnyReplay): Promise<RecordedGame> {
  const [adapter] = await Promise.all([loadAdapter(gameOfReplay(replay)), restoreRulesetsFor([replay.mode])]);
  const opened = await adapter.open(replay);
  return { ...opened, adapter, timeline: new Timeline(opened.game, adapter.milestones) };
}

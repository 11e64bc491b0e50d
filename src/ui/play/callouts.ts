import { LevelRaised, LinesCleared } from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { texts } from '../texts/en';

/** The words that name what has just happened. */
export interface Callout {
  readonly title: string;
  readonly notes: readonly string[];
  /** Worth a bigger show than an everyday clear. */
  readonly isFeat: boolean;
}

export function calloutOf(events: readonly GameEvent[]): Callout | null {
  const lines = eventsOf(events, LinesCleared).at(-1)?.rows.length ?? 0;
  if (lines === 0) return null;
  const notes = eventsOf(events, LevelRaised).map(({ level }) => texts.game.levelUp(level));
  return { title: texts.clear(lines), notes, isFeat: lines >= 4 };
}

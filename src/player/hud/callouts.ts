import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  BackToBackMade,
  ComboMade,
  LevelRaised,
  LinesCleared,
  PerfectClearMade,
  PieceLocked,
  SpinMade,
} from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { QUAD } from '../../rules/points';
import { RecordPassed } from '../loop/ui-events';
import type { PlayerTexts } from '../texts/en';

/** The words that name what has just happened. */
export interface Callout {
  readonly title: string;
  readonly notes: readonly string[];
  /** Worth a bigger show than an everyday clear. */
  readonly isFeat: boolean;
}

/** The latest callout among the frames' events. */
export function useCallout(texts: PlayerTexts, frame: ReadonlySignal<readonly GameEvent[]>): Callout | null {
  const callout = useSignal<Callout | null>(null);
  // A clear may come some frames after the spin that made it.
  const spin = useRef<GameEvent[]>([]);
  const note = (events: readonly GameEvent[]): void => {
    if (events.length === 0) return;
    const isClear = events.some(({ name }) => name === LinesCleared.name);
    const named = calloutOf(texts, isClear ? [...spin.current, ...events] : events);
    for (const event of events) {
      if (event.name === SpinMade.name) spin.current = [event];
      else if (event.name === PieceLocked.name || event.name === LinesCleared.name) spin.current = [];
    }
    const isRecord = events.some(({ name }) => name === RecordPassed.name);
    if (isRecord) callout.value = { title: texts.game.record, notes: named ? [named.title] : [], isFeat: true };
    else if (named) callout.value = named;
  };
  useLayoutEffect(() => frame.subscribe(note), [frame]);
  return callout.value;
}

/** Names the latest clear or spin among a frame's events. */
export function calloutOf(texts: PlayerTexts, events: readonly GameEvent[]): Callout | null {
  const deed = events.findLastIndex(({ name }) => name === LinesCleared.name || name === SpinMade.name);
  if (deed < 0) return null;
  const lock = events.findLastIndex(({ name }, index) => name === PieceLocked.name && index < deed);
  const since = events.slice(lock + 1);

  const lines = eventsOf(since, LinesCleared).at(-1)?.rows.length ?? eventsOf(since, SpinMade).at(-1)?.lines ?? 0;
  const spin = eventsOf(since, SpinMade).at(-1)?.spin ?? 'none';
  const isPerfect = eventsOf(since, PerfectClearMade).length > 0;
  const name = texts.clear(lines, spin);
  return {
    title: isPerfect ? texts.game.perfectClear : name,
    notes: [
      ...(isPerfect ? [name] : []),
      ...eventsOf(since, BackToBackMade).map(({ count }) => texts.game.backToBack(count)),
      ...eventsOf(since, ComboMade).map(({ count }) => texts.game.combo(count)),
      ...eventsOf(since, LevelRaised).map(({ level }) => texts.game.levelUp(level)),
    ],
    isFeat: isPerfect || lines >= QUAD || spin === 'full',
  };
}

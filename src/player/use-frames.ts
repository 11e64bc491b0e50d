import { signal, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fireCues, type FiredCue } from '../engine/presentation/cues';
import { tempoOfGame } from '../runtime/lists/list-traits';
import type { GameDisplay } from './game-display';
import { useHost } from './host';
import { attemptIn, type LoopView, type TimedEvent } from './loop/loop-view';
import { PAGE_CUES, watchUiEvents } from './loop/ui-events';

export interface FrameOptions {
  /** The score whose passing is celebrated. */
  readonly record?: number;
  readonly isSilent?: boolean;
  readonly afterFrame?: (events: readonly TimedEvent[]) => void;
}

/** Runs, paints and sounds a game once a frame, and gives the cues that it set off. While it stands still, there are none. */
export function useFrames(
  view: LoopView,
  { stage }: GameDisplay,
  { record, isSilent, afterFrame }: FrameOptions,
): ReadonlySignal<readonly FiredCue[]> {
  const { devices, speaker, appearance } = useHost();
  const latest = useMemo(() => signal<readonly FiredCue[]>([]), [view]);

  useLayoutEffect(() => {
    let request = 0;
    const { world } = view.game;
    const uiEvents = watchUiEvents(view, record);

    const frame = (): void => {
      request = 0;
      // Reading the gamepads here puts a press in this frame, not the next.
      devices.gamepads.poll();
      if (stage.surface.isLost) view.pause('picture');
      const events = [...view.frame(), ...uiEvents()];
      const owners = [...view.game.systems.map(({ system }) => system), PAGE_CUES];
      const cues = attemptIn(view, () => fireCues(world, owners, events)) ?? [];
      const level = view.phase.peek() === 'playing' ? (attemptIn(view, () => tempoOfGame(view.game)) ?? 1) : null;
      if (!isSilent) speaker.hear({ cues, timeMs: world.clock.timeMs, level });
      attemptIn(view, () => view.draw());
      const effectsMove = stage.paint(world, cues, performance.now());
      view.slowMotion = stage.pace;
      latest.value = cues;
      afterFrame?.(events);
      if (effectsMove || view.isRunning) wake();
    };
    const wake = (): void => {
      request ||= requestAnimationFrame(frame);
    };
    const pause = (): void => view.pause('away');

    attemptIn(view, () => view.draw());
    stage.paint(world, [], performance.now());
    const subscriptions = [view.phase, view.nudges, appearance].map((each) => each.subscribe(wake));
    const listening = new AbortController();
    window.addEventListener('blur', pause, { signal: listening.signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal: listening.signal });
    return () => {
      cancelAnimationFrame(request);
      if (!isSilent) speaker.hear({ cues: [], timeMs: 0, level: null });
      for (const unsubscribe of subscriptions) unsubscribe();
      listening.abort();
    };
  }, [view, stage]);

  return latest;
}

import type { AnyReplay } from '../../formats/replay/replay';
import { texts } from '../../locales/en/core';
import { Playback } from '../../runtime/replay/playback';
import type { Simulation } from '../../runtime/simulation';
import { route } from '../route/route';
import { withProgress } from '../stores/overlays';

const SLICE_MS = 25;

/** Says when some work has had so much real time, counted from now. */
function timeUpIn(ms: number): () => boolean {
  const untilMs = performance.now() + ms;
  return () => performance.now() >= untilMs;
}

/** Plays a new game up to a time of its replay, without freezing the page. If the player cancels or leaves, the game is freed. */
export function catchUp(replay: AnyReplay, game: Simulation, untilMs: number): Promise<Playback | null> {
  return withProgress(
    texts.catchingUp,
    async (onProgress, cancelled) => {
      const playback = new Playback(replay, game);
      cancelled.addEventListener('abort', game.dispose);
      while (!cancelled.aborted && !playback.playTo(untilMs, timeUpIn(SLICE_MS))) {
        onProgress(playback.timeMs / Math.max(untilMs, 1));
        await nextTask();
      }
      return playback;
    },
    route,
  );
}

/** Not a timer, which a hidden tab runs only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

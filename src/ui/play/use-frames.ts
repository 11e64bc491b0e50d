import { useLayoutEffect } from 'preact/hooks';
import type { DrawList } from '../../components/draw-list';
import type { GameEvent } from '../../engine/event';
import { pollGamepads } from '../devices/gamepad';
import type { Stage } from '../stage/stage';
import type { Session } from './session';

/** Runs and paints a session once a frame. No frames are asked for while it stands still. */
export function useFrames(
  session: Session,
  stage: Stage,
  afterFrame?: (events: readonly GameEvent[], list: DrawList) => void,
): void {
  useLayoutEffect(() => {
    let request = 0;
    const frame = (): void => {
      request = 0;
      // A gamepad sends no events. Reading it here puts a press in this frame, not the next.
      pollGamepads();
      if (stage.isLost) session.pause('picture');
      const events = session.frame();
      const list = session.game.draw();
      const effectsMove = stage.paint(list, events, performance.now());
      afterFrame?.(events, list);
      if (effectsMove || session.isRunning) wake();
    };
    const wake = (): void => {
      request ||= requestAnimationFrame(frame);
    };
    const pauseIfHidden = (): void => {
      if (document.hidden) session.pause('away');
    };
    const pause = (): void => session.pause('away');

    stage.paint(session.game.draw(), [], performance.now());
    const stopWaking = session.phase.subscribe(wake);
    window.addEventListener('blur', pause);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      cancelAnimationFrame(request);
      stopWaking();
      window.removeEventListener('blur', pause);
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [session, stage]);
}

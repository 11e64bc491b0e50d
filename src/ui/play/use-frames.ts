import { useLayoutEffect } from 'preact/hooks';
import { Progress } from '../../components/progress';
import { pollGamepads } from '../devices/gamepad';
import type { Part } from '../sounds/band';
import { hear } from '../sounds/speaker';
import type { Stage } from '../stage/stage';
import { watchForAlarms } from './alarms';
import type { Session, TimedEvent } from './session';

/** A game that moves in real time: one that is played, or one that is watched. */
export type Show = Pick<
  Session,
  'game' | 'phase' | 'nudges' | 'isRunning' | 'countdownLeftMs' | 'frame' | 'draw' | 'pause'
>;

/** Runs and paints a game once a frame. No frames are asked for while it stands still. `record` is the score to beat. */
export function useFrames(
  session: Show,
  stage: Pick<Stage, 'isLost' | 'paint'>,
  afterFrame?: (events: readonly TimedEvent[]) => void,
  { record, part }: { record?: number; part?: Part } = {},
): void {
  useLayoutEffect(() => {
    let request = 0;
    const { world } = session.game;
    const alarms = watchForAlarms(session, record);
    const frame = (): void => {
      request = 0;
      // A gamepad sends no events. Reading it here puts a press in this frame, not the next.
      pollGamepads();
      if (stage.isLost) session.pause('picture');
      const events = [...session.frame(), ...alarms()];
      const level = session.phase.peek() === 'playing' ? world.get(Progress).level : null;
      hear({ events, timeMs: world.clock.timeMs, level, part });
      session.draw();
      const effectsMove = stage.paint(world, events, performance.now());
      afterFrame?.(events);
      if (effectsMove || session.isRunning) wake();
    };
    const wake = (): void => {
      request ||= requestAnimationFrame(frame);
    };
    const pauseIfHidden = (): void => {
      if (document.hidden) session.pause('away');
    };
    const pause = (): void => session.pause('away');

    session.draw();
    stage.paint(world, [], performance.now());
    const subscriptions = [session.phase.subscribe(wake), session.nudges.subscribe(wake)];
    window.addEventListener('blur', pause);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      cancelAnimationFrame(request);
      hear({ events: [], timeMs: 0, level: null });
      for (const unsubscribe of subscriptions) unsubscribe();
      window.removeEventListener('blur', pause);
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [session, stage]);
}

import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Well } from '../../components/resources';
import type { GameKey } from '../../formats/settings/bindings';
import type { Action } from '../../geometry/tables/actions';
import type { Controls } from './controls';
import type { Devices } from './devices';
import { Gesture, type TouchPoint } from './gesture';

/** A cell of a small well is too short a step for a thumb. */
const MIN_STEP_PX = 22;

const DROP_SOURCE = 'gesture';

/** Plays by the fingers on an element that holds the well. Each finger is a gesture of its own. */
export function useGestures(devices: Devices, area: RefObject<HTMLElement | null>, controls?: Controls): void {
  useLayoutEffect(() => {
    const element = area.current;
    if (!element || !controls) return undefined;
    const fingers = new Map<number, { gesture: Gesture; last?: Action }>();
    let stepPx = MIN_STEP_PX;
    const pointOf = (event: PointerEvent): TouchPoint => ({
      x: event.clientX / stepPx,
      y: event.clientY / stepPx,
      atMs: event.timeStamp,
    });
    /** Where a soft drop has to be held, a drag holds it until the finger turns or lifts, and a flick until the piece locks. */
    const holdsDrop = ({ pointerId, timeStamp }: PointerEvent, action: Action): boolean => {
      const keyOf = (wanted: Action): GameKey | undefined => controls.keys.find((key) => key.action === wanted);
      const isDrop =
        keyOf('soft-drop')?.isHeld && (action === 'soft-drop' || (action === 'hard-drop' && !keyOf(action)));
      const isNew = fingers.get(pointerId)?.last !== 'soft-drop';
      if (!isDrop) controls.up(DROP_SOURCE, timeStamp);
      else if (isNew) controls.holdForPiece(DROP_SOURCE, 'soft-drop', timeStamp);
      return Boolean(isDrop);
    };
    const play = (event: PointerEvent, step: 'moveTo' | 'liftAt'): void => {
      const finger = fingers.get(event.pointerId);
      if (!finger) return;
      for (const action of finger.gesture[step](pointOf(event))) {
        if (!holdsDrop(event, action)) controls[action === finger.last ? 'repeat' : 'tap'](action, event.timeStamp);
        finger.last = action;
      }
    };

    const onDown = (event: PointerEvent): void => {
      const target = event.target as Element;
      if (event.pointerType === 'mouse' || devices.settings.peek().touch !== 'gestures' || target.closest('button'))
        return;
      // Each of those who share a well has a part of the screen.
      const { world } = controls.loop.game;
      const { left, width } = element.getBoundingClientRect();
      const across = ((event.clientX - left) / width) * world.playerCount - controls.player;
      if (across < 0 || across >= 1) return;
      controls.up(DROP_SOURCE, event.timeStamp);
      const wellPx = element.querySelector('canvas')?.clientWidth ?? 0;
      stepPx = Math.max(wellPx / world.get(Well).width, MIN_STEP_PX);
      const turn = across < 1 / 3 ? 'rotate-ccw' : 'rotate-cw';
      fingers.set(event.pointerId, { gesture: new Gesture(pointOf(event), target.closest('.hold') ? 'hold' : turn) });
      // The preview under the finger may leave the page before the finger lifts.
      if (event.isTrusted) element.setPointerCapture(event.pointerId);
    };
    const onMove = (event: PointerEvent): void => play(event, 'moveTo');
    const onUp = (event: PointerEvent): void => {
      play(event, 'liftAt');
      if (fingers.get(event.pointerId)?.last === 'soft-drop') controls.up(DROP_SOURCE, event.timeStamp);
      fingers.delete(event.pointerId);
    };

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('pointerdown', onDown, { signal });
    element.addEventListener('pointermove', onMove, { signal });
    element.addEventListener('pointerup', onUp, { signal });
    element.addEventListener('pointercancel', (event) => fingers.delete(event.pointerId), { signal });
    // A long press opens a menu, and Safari zooms on a pinch whatever `touch-action` says.
    for (const type of ['contextmenu', 'gesturestart'])
      element.addEventListener(type, (event) => event.preventDefault(), { signal });
    // Chromium takes a flick for a fling even here, and spends the next tap on stopping it.
    const keepFromBrowser = (event: TouchEvent): void => {
      if (controls.loop.takesInput && event.cancelable) event.preventDefault();
    };
    element.addEventListener('touchmove', keepFromBrowser, { signal, passive: false });
    return () => listening.abort();
  }, [controls]);
}

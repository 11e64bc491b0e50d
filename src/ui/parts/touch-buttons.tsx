import type { JSX } from 'preact';
import type { Action } from '../../rules/actions';
import { deviceInUse } from '../devices/device-in-use';
import type { Controls } from '../play/controls';
import { settings } from '../state/saves';
import { texts } from '../texts/en';

/** Strokes in a 24 × 24 box. The other actions have no well-known sign, and show their names. */
const ICONS: Partial<Record<Action, string>> = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  'soft-drop': 'M5 9l7 7 7-7',
  'hard-drop': 'M12 3v12M6 10l6 6 6-6M5 21h14',
  'rotate-cw': 'M19 15a7.5 7.5 0 1 1-.5-7M19.5 3.5v5h-5',
  'rotate-ccw': 'M5 15a7.5 7.5 0 1 0 .5-7M4.5 3.5v5h5',
};

const LEFT_THUMB: readonly Action[] = ['hold', 'soft-drop', 'left', 'right'];
const RIGHT_THUMB: readonly Action[] = ['rotate-180', 'hard-drop', 'rotate-ccw', 'rotate-cw'];

export function showsTouchButtons(): boolean {
  return deviceInUse.value === 'touch' && settings.value.touch === 'buttons';
}

const isShift = (action?: string): action is 'left' | 'right' => action === 'left' || action === 'right';

/** On-screen buttons for two thumbs. They act as the finger lands, and any number may be down. */
export function TouchButtons({ controls, actions }: { controls: Controls; actions: readonly Action[] }): JSX.Element {
  const press = (button: HTMLElement, action: Action, event: PointerEvent): void => {
    controls.down(`finger${event.pointerId}`, action, event.timeStamp);
    button.dataset.finger = String(event.pointerId);
  };
  const release = (event: PointerEvent): void => {
    controls.up(`finger${event.pointerId}`, event.timeStamp);
    document.querySelector(`[data-finger="${event.pointerId}"]`)?.removeAttribute('data-finger');
  };
  /** A thumb can roll from one arrow to the other without lifting. */
  const roll = (event: PointerEvent): void => {
    const from = document.querySelector<HTMLElement>(`[data-finger="${event.pointerId}"]`);
    const to = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>('[data-action]');
    if (!to || from === to || !isShift(from?.dataset.action) || !isShift(to.dataset.action)) return;
    release(event);
    press(to, to.dataset.action, event);
  };

  const button = (action: Action): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      aria-label={texts.commands[action]}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event.currentTarget, action, event);
      }}
      onPointerMove={roll}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {ICONS[action] ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[action]} />
        </svg>
      ) : (
        texts.commands[action]
      )}
    </button>
  );
  return (
    <div class="touch-buttons">
      {[LEFT_THUMB, RIGHT_THUMB].map((thumb) => (
        <div class="thumb">{thumb.map((action) => (actions.includes(action) ? button(action) : <span />))}</div>
      ))}
    </div>
  );
}

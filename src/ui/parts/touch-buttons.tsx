import type { JSX } from 'preact';
import type { Action } from '../../rules/actions';
import { hasIcon, Icon } from '../art/icon';
import { deviceInUse } from '../devices/device-in-use';
import type { Controls } from '../play/controls';
import { settings } from '../state/saves';
import { texts } from '../texts/texts';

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
      {hasIcon(action) ? <Icon name={action} /> : action === 'rotate-180' ? '180°' : texts.commands[action]}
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

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameKey } from '../../formats/settings/bindings';
import type { Action } from '../../geometry/tables/actions';
import { useHost } from '../host';
import type { Controls } from '../input/controls';
import { hasIcon, Icon } from './icon';

const LEFT_THUMB: readonly Action[] = ['hold', 'soft-drop', 'left', 'right'];
const RIGHT_THUMB: readonly Action[] = ['rotate-180', 'hard-drop', 'rotate-ccw', 'rotate-cw'];

const isShift = (action?: string): action is 'left' | 'right' => action === 'left' || action === 'right';

/** On-screen buttons for two thumbs. They act as the finger lands, and any number may be down. */
export function TouchButtons({ controls, keys }: { controls: Controls; keys: readonly GameKey[] }): JSX.Element {
  const { labels } = useHost();
  const pad = useRef<HTMLDivElement>(null);
  const buttonUnder = ({ pointerId }: PointerEvent): HTMLElement | null | undefined =>
    pad.current?.querySelector(`[data-finger="${pointerId}"]`);
  const press = (button: HTMLElement, action: Action, event: PointerEvent): void => {
    controls.down(`finger${event.pointerId}`, action, event.timeStamp);
    button.dataset.finger = String(event.pointerId);
  };
  const release = (event: PointerEvent): void => {
    controls.up(`finger${event.pointerId}`, event.timeStamp);
    buttonUnder(event)?.removeAttribute('data-finger');
  };
  /** A thumb can roll from one arrow to the other without lifting. */
  const roll = (event: PointerEvent): void => {
    const from = buttonUnder(event);
    const root = pad.current?.getRootNode() as Document | ShadowRoot;
    const to = root.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>('[data-action]');
    if (!to || from === to || !isShift(from?.dataset.action) || !isShift(to.dataset.action)) return;
    release(event);
    press(to, to.dataset.action, event);
  };

  const button = (action: Action): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      aria-label={labels.nameOf(action, keys)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event.currentTarget, action, event);
      }}
      onPointerMove={roll}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {hasIcon(action) ? <Icon name={action} /> : action === 'rotate-180' ? '180°' : labels.nameOf(action, keys)}
    </button>
  );
  return (
    <div ref={pad} class="touch-buttons">
      {[LEFT_THUMB, RIGHT_THUMB].map((thumb) => (
        <div class="thumb">
          {thumb.map((action) => (keys.some(({ commands }) => commands[0] === action) ? button(action) : <span />))}
        </div>
      ))}
    </div>
  );
}

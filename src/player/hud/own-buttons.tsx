import type { JSX } from 'preact';
import { isOwnCommand, type GameKey } from '../../formats/settings/bindings';
import { useHost } from '../host';
import type { Controls } from '../input/controls';
import { Keys } from './keys';

/** A button for each action that a system has brought. It acts by finger or mouse, and shows its key or pad button. */
export function OwnButtons({ controls, keys }: { controls: Controls; keys: readonly GameKey[] }): JSX.Element | null {
  const { texts, labels } = useHost();
  const own = keys.filter(({ commands }) => commands.some(isOwnCommand));
  const release = ({ pointerId, timeStamp }: PointerEvent): void => controls.up(`finger${pointerId}`, timeStamp);
  if (own.length === 0) return null;
  return (
    <div class="own-buttons">
      {own.map(({ action, label, commands: [command] }) => (
        <button
          key={action}
          type="button"
          tabIndex={-1}
          aria-label={texts.say(label)}
          onPointerDown={(event) => {
            event.preventDefault();
            event.currentTarget.setPointerCapture(event.pointerId);
            controls.down(`finger${event.pointerId}`, command, event.timeStamp);
          }}
          onPointerUp={release}
          onPointerCancel={release}
        >
          {texts.say(label)}
          <Keys labels={[labels.of(command, keys) ?? []].flat()} />
        </button>
      ))}
    </div>
  );
}

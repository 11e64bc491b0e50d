import type { JSX } from 'preact';
import { useHost } from '../../player/host';
import { Keys } from '../../player/hud/keys';
import type { Device } from '../../player/input/devices';
import { texts } from '../../locales/en/core';

/** The gamepad's stand-ins for a menu's keys. */
const PAD_SHORTCUTS: Readonly<Partial<Record<string, string>>> = { Enter: 'b9', Escape: 'b1' };

/** The shortcut of a button that does what pausing does: Escape, or a gamepad's Start. */
export const pauseShortcut = (device: Device): string => (device === 'gamepad' ? 'Enter' : 'Escape');

/** A button's key, on the device in use. */
export function Shortcut({ code }: { code: string }): JSX.Element | null {
  const { devices, labels } = useHost();
  const padInput = PAD_SHORTCUTS[code];
  const label = { keyboard: labels.key(code), gamepad: padInput && labels.button(padInput), touch: undefined }[
    devices.inUse.value
  ];
  return label ? (
    <span class="shortcut" aria-hidden="true">
      <Keys labels={[label]} />
    </span>
  ) : null;
}

/** How to get around a menu, on the device in use. */
export function Steering({ hasChoices }: { hasChoices?: boolean }): JSX.Element | null {
  const { devices, labels } = useHost();
  if (devices.inUse.value === 'touch') return null;
  return (
    <p class="steering" aria-hidden="true">
      <Keys labels={hasChoices ? ['↑', '↓'] : ['↑', '↓', '←', '→']} /> {texts.steering.move}
      {hasChoices && (
        <>
          <Keys labels={['←', '→']} /> {texts.steering.change}
        </>
      )}
      <Keys labels={[devices.inUse.value === 'gamepad' ? labels.button('b0') : labels.key('Enter')]} />{' '}
      {texts.steering.choose}
    </p>
  );
}

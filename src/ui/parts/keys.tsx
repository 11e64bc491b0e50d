import type { JSX } from 'preact';
import { deviceInUse } from '../devices/device-in-use';
import { keyLabel, padLabel } from '../devices/input-labels';
import { texts } from '../texts/texts';

/** Key caps. */
export function Keys({ labels }: { labels: readonly string[] }): JSX.Element {
  return (
    <span class="keys">
      {labels.map((label) => (
        <kbd>{label}</kbd>
      ))}
    </span>
  );
}

/** The gamepad's stand-ins for a menu's keys. */
const PAD_SHORTCUTS: Readonly<Partial<Record<string, string>>> = { Enter: 'b9', Escape: 'b1' };

/** The shortcut of a button that does what pausing does: Escape, or a gamepad's Start. */
export const pauseShortcut = (): string => (deviceInUse.value === 'gamepad' ? 'Enter' : 'Escape');

/** A button's key, on the device in use. */
export function Shortcut({ code }: { code: string }): JSX.Element | null {
  const padInput = PAD_SHORTCUTS[code];
  const label = { keyboard: keyLabel(code), gamepad: padInput && padLabel(padInput), touch: undefined }[
    deviceInUse.value
  ];
  return label ? (
    <span class="shortcut" aria-hidden="true">
      <Keys labels={[label]} />
    </span>
  ) : null;
}

/** How to get around a menu, on the device in use. */
export function Steering({ hasChoices }: { hasChoices?: boolean }): JSX.Element | null {
  if (deviceInUse.value === 'touch') return null;
  return (
    <p class="steering" aria-hidden="true">
      <Keys labels={['↑', '↓']} /> {texts.steering.move}
      {hasChoices && (
        <>
          <Keys labels={['←', '→']} /> {texts.steering.change}
        </>
      )}
      <Keys labels={[deviceInUse.value === 'gamepad' ? padLabel('b0') : keyLabel('Enter')]} /> {texts.steering.choose}
    </p>
  );
}

import { signal } from '@preact/signals';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** What the player used last. Hints and on-screen buttons follow it. */
export const deviceInUse = signal<Device>('keyboard');

export function watchDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) deviceInUse.value = 'touch';
  deviceInUse.subscribe((device) => {
    document.documentElement.dataset.device = device;
  });
  const onKey = ({ target }: KeyboardEvent): void => {
    // A phone's own keyboard sends keys too.
    if (!(target instanceof Element && target.matches('[type=text], textarea'))) deviceInUse.value = 'keyboard';
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') deviceInUse.value = 'touch';
  };
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('pointerdown', onPointer, { capture: true });
}

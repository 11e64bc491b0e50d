/** The keys that are physically down and since when, on whatever screen they were pressed. */
export const keysDown = new Map<string, number>();

export function watchKeysDown(): void {
  const onKeyDown = ({ code, key, repeat, timeStamp }: KeyboardEvent): void => {
    // macOS sends no key-up for other keys while Command is down.
    if (key === 'Meta') keysDown.clear();
    else if (!repeat) keysDown.set(code, timeStamp);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', ({ code }) => keysDown.delete(code), { capture: true });
  window.addEventListener('blur', () => keysDown.clear());
  document.addEventListener('visibilitychange', () => keysDown.clear());
}

/** The keys that are physically down and since when, on whatever screen they were pressed. */
export const keysDown = new Map<string, number>();

export function watchKeysDown(): void {
  const onKeyDown = ({ code, metaKey, repeat, timeStamp }: KeyboardEvent): void => {
    // macOS sends no key-up for a key that comes up while Command is down, so then no key is known to be down.
    if (metaKey || code.startsWith('Meta')) keysDown.clear();
    else if (!repeat) keysDown.set(code, timeStamp);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', ({ code }) => (code.startsWith('Meta') ? keysDown.clear() : keysDown.delete(code)), {
    capture: true,
  });
  window.addEventListener('blur', () => keysDown.clear());
  document.addEventListener('visibilitychange', () => keysDown.clear());
}

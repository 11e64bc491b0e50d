/** Takes every key but Escape from the page, until the returned function is called. */
export function captureKeys(onKey: (code: string) => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code === 'Escape') return;
    event.preventDefault();
    if (!event.repeat) onKey(event.code);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}

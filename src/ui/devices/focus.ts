export type Direction = 'up' | 'down' | 'left' | 'right';

const CONTROLS = 'button:enabled, input:enabled:not([type=radio]), input[type=radio]:checked';

/** Moves through a screen's controls: up and down go from one to the next, left and right change a choice. */
export function navigate(direction: Direction): void {
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  const current = document.activeElement;
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && current instanceof HTMLInputElement && current.type === 'radio') {
    const option = neighbour(shown(`input[name="${current.name}"]`), current, step);
    option?.focus();
    option?.click();
  } else {
    neighbour(shown(CONTROLS), current, step)?.focus();
  }
}

function shown(selector: string): HTMLElement[] {
  const all = document.querySelectorAll<HTMLElement>(selector);
  return [...all].filter((element) => element.offsetParent !== null && !element.closest('[inert]'));
}

function neighbour(elements: readonly HTMLElement[], current: Element | null, step: number): HTMLElement | undefined {
  const index = elements.findIndex((element) => element === current);
  return elements.at(index < 0 ? Math.min(step, 0) : (index + step) % elements.length);
}

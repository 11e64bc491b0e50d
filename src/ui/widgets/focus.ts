export type FocusDirection = 'up' | 'down' | 'left' | 'right';

/** One that returns false leaves the press its usual meaning. */
type ArrowHandlers = Partial<Record<FocusDirection, () => unknown>>;

const arrowTakers = new WeakMap<Element, ArrowHandlers>();

/** Gives some directions another meaning while an element has the focus, until the returned function is called. */
export function takeArrows(element: Element | null, handlers: ArrowHandlers): () => void {
  if (element) arrowTakers.set(element, handlers);
  return () => {
    if (element) arrowTakers.delete(element);
  };
}

/**
 * Moves through a screen's controls. Up and down go from row to row; a row is one control, or all those in an
 * element marked `data-row`. Left and right change a choice or a slider, or else go from control to control.
 */
export function navigate(direction: FocusDirection): void {
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  const current = document.activeElement;
  const controls = shown('button:enabled, input:enabled, select, textarea, [tabindex="0"]');

  const taker = current && arrowTakers.get(current)?.[direction];
  if (taker && taker() !== false) return;
  if (direction === 'up' || direction === 'down') {
    const rows = [...new Set(controls.map(rowOf))];
    const row = neighbour(rows, current && rowOf(current), step);
    const inRow = controls.filter((control) => rowOf(control) === row);
    (inRow.find((control) => control.matches('[type=radio]:checked')) ?? inRow.at(0))?.focus();
  } else if (current instanceof HTMLInputElement && current.type === 'radio') {
    const option = neighbour(shown(`input[name="${current.name}"]`), current, step);
    option?.focus();
    option?.click();
  } else if (current instanceof HTMLInputElement && current.type === 'range') {
    current.stepUp(step);
    current.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (current instanceof HTMLSelectElement) {
    current.selectedIndex = Math.min(Math.max(current.selectedIndex + step, 0), current.length - 1);
    current.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    neighbour(shown('button:enabled'), current, step)?.focus();
  }
}

function rowOf(control: Element): Element {
  return control.closest('[data-row]') ?? control;
}

export const topDialog = (): Element | undefined => [...document.querySelectorAll('[aria-modal]')].at(-1);

/** In an open dialog if there is one, and else on the whole page. */
function shown(selector: string): HTMLElement[] {
  const scope = topDialog() ?? document;
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter((element) => element.getClientRects().length > 0);
}

function neighbour<T extends Element>(elements: readonly T[], current: Element | null, step: number): T | undefined {
  const index = elements.findIndex((element) => element === current);
  return elements.at(index < 0 ? Math.min(step, 0) : (index + step) % elements.length);
}

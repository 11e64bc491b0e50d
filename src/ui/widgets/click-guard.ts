import { finishTyping } from './typed-value';

/** A second press within this time and distance makes a double click, or a double tap. */
const DOUBLE_MS = 400;
const DOUBLE_PX = 24;

function controlAt(x: number, y: number): { element?: Element | null; words?: string | null } {
  const element = document.elementFromPoint(x, y)?.closest('button, label, input, select');
  // A button may be given another job in the same place.
  return { element, words: element?.matches('button') ? element.textContent : null };
}

/**
 * Stops two kinds of click: the second of a double click, when the first has put something else under the pointer; and
 * one that would go ahead although the value that was just typed is refused.
 */
export function installClickGuard(): void {
  let first = { x: 0, y: 0, atMs: 0, control: {} as ReturnType<typeof controlAt> };
  let [hasMoved, isSecond, isFinger, isRefused] = [false, false, false, false];

  const onPointerDown = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: atMs } = event;
    const now = controlAt(first.x, first.y);
    hasMoved =
      Boolean(first.control.element) && (now.element !== first.control.element || now.words !== first.control.words);
    isSecond = atMs - first.atMs < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_PX;
    isFinger = event.pointerType !== 'mouse';
    first = { x, y, atMs, control: controlAt(x, y) };
    isRefused = event.target !== document.activeElement && !finishTyping();
    if (isRefused || (hasMoved && isSecond)) event.stopImmediatePropagation();
  };
  const onPointerUp = (event: PointerEvent): void => {
    first.atMs = event.timeStamp;
    if (isRefused || (hasMoved && isSecond)) event.stopImmediatePropagation();
  };
  // A mouse's own count follows the system's setting for a double click. It is 0 for a click by the keyboard.
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 || !(isRefused || (hasMoved && (isFinger ? isSecond : event.detail > 1)))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  window.addEventListener('pointerdown', onPointerDown, { capture: true });
  window.addEventListener('pointerup', onPointerUp, { capture: true });
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    window.addEventListener(type, onClick, { capture: true });
}

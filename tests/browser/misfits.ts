import type { Page } from '@playwright/test';

/** What is wrong with how the page, or the dialog over it, fits the window: one line for each fault. */
export const misfitsOf = (page: Page, isTouch: boolean): Promise<string[]> => page.evaluate(findMisfits, isTouch);

function findMisfits(isTouch: boolean): string[] {
  const CONTROLS = 'button, select, textarea, input';
  const PICTURES = '.well, .tray, .peg-board, .bands, .canvas';
  const BOXES = 'button, .card, .tray, .level-tile, .segments label > span, td';
  // These lie over others on purpose, and only for a while or in a picture.
  const LAYERS = '.passing, .callouts, .banner, .countdown, .waiting, .advice, .badge, .toast, .name-entry .medal';
  const faults = new Set<string>();
  const root = document.documentElement;
  const scope = [...document.querySelectorAll('[aria-modal]')].at(-1) ?? document.body;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, .demo, svg *, option, noscript');
  const ancestorsOf = (element: Element | null): Element[] =>
    element ? [element, ...ancestorsOf(element.parentElement)] : [];
  const nameOf = (element: Element) =>
    `${element.localName}.${element.classList[0] ?? ''} "${(element.ariaLabel ?? element.textContent).slice(0, 20)}"`;
  const sticksOut = (inner, outer, sides: 'x' | 'y') =>
    sides === 'x'
      ? inner.left < outer.left - 1 || inner.right > outer.right + 1
      : inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;

  const parts: { element: Element; box: { left: number; right: number; top: number; bottom: number } }[] = [];
  for (const element of [...scope.querySelectorAll(`${CONTROLS}, ${PICTURES}`)].filter(isShown)) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    parts.push({ element, box: { left, right, top, bottom } });
    if (isTouch && element.matches(CONTROLS) && Math.min(width, height) < 43.5)
      faults.add(`too small to touch: ${nameOf(element)}`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement!;
    if (!node.textContent!.trim() || !isShown(element) || element.matches('textarea')) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 11) faults.add(`too small to read: ${nameOf(element)}`);
    const range = new Range();
    for (const { index, 0: word } of node.textContent!.matchAll(/(?<!\p{L})\p{L}{2,20}(?!\p{L})/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      // An ellipsis gives a second box on the same line.
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        faults.add(`broken in mid-word: ${word}`);
    }
    range.selectNode(node);
    // A line's box is taller than its letters.
    for (const { left, right, top, height } of range.getClientRects())
      parts.push({
        element,
        box: { left, right, top: top + height / 2 - size * 0.35, bottom: top + height / 2 + size * 0.35 },
      });
  }

  if (root.scrollWidth > root.clientWidth) faults.add('the page is wider than the window');
  const pageScrolls = getComputedStyle(document.body).overflowY !== 'hidden';
  for (const { element, box } of parts) {
    let scrolls = false;
    for (const outer of ancestorsOf(element).slice(0, -2)) {
      const { overflowY, textOverflow, webkitLineClamp } = getComputedStyle(outer);
      const edges = outer.getBoundingClientRect();
      const isShortened = textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
      scrolls ||= overflowY === 'auto';
      const spills = sticksOut(box, edges, 'x') || (!scrolls && sticksOut(box, edges, 'y'));
      if (spills && !isShortened && (overflowY !== 'visible' || outer.matches(BOXES)) && !element.closest(LAYERS))
        faults.add(`spills out of ${outer.localName}.${outer.classList[0] ?? ''}: ${nameOf(element)}`);
      if (overflowY === 'visible') continue;
      for (const side of ['left', 'top'] as const) box[side] = Math.max(box[side], edges[side]);
      for (const side of ['right', 'bottom'] as const) box[side] = Math.min(box[side], edges[side]);
    }
    const screen = {
      left: 0,
      top: -scrollY,
      right: root.clientWidth,
      bottom: pageScrolls ? Infinity : root.clientHeight,
    };
    if (box.bottom > box.top && (sticksOut(box, screen, 'x') || sticksOut(box, screen, 'y')))
      faults.add(`off the screen: ${nameOf(element)}`);
  }

  // What scrolls under a sticky part can be scrolled out again.
  const layerOf = (element: Element) =>
    element.closest(LAYERS) ?? ancestorsOf(element).find((outer) => getComputedStyle(outer).position === 'sticky');
  const layered = parts.map((part) => ({
    ...part,
    layer: layerOf(part.element),
    label: part.element.closest('label:has([type=radio])'),
  }));
  for (const [index, a] of layered.entries()) {
    for (const b of layered.slice(0, index)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (Math.min(across, down) <= 1 || a.layer !== b.layer || (a.label && a.label === b.label)) continue;
      if (!a.element.contains(b.element) && !b.element.contains(a.element))
        faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  }
  return [...faults];
}

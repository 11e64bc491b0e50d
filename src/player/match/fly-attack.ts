const SHORTEST_MS = 250;
const LONGEST_MS = 900;

/** Sends the number of lines in an arc from one seat's well to another's gauge. A small board stands for both. */
export function flyAttack(root: HTMLElement, from: number, to: number, lines: number, travelMs: number): void {
  const partOf = (seat: number, part: string): Element | null =>
    root.querySelector(`[data-seat="${seat}"] ${part}, .crowd [data-seat="${seat}"] canvas`);
  const [well, gauge] = [partOf(from, '.well'), partOf(to, '.gauge')];
  if (!well || !gauge) return;
  const [area, start, end] = [root, well, gauge].map((element) => element.getBoundingClientRect());
  const [x0, y0] = [start.x + start.width / 2, start.bottom - start.height / 4];
  const [x1, y1] = [end.x + end.width / 2, end.bottom - end.width];
  const at = (x: number, y: number): string => `${x - area.x} ${y - area.y}`;

  const bolt = Object.assign(document.createElement('b'), { className: 'bolt', textContent: String(lines) });
  bolt.ariaHidden = 'true';
  bolt.style.setProperty('--lines', String(Math.min(lines, 10)));
  bolt.style.offsetPath = `path("M${at(x0, y0)}Q${at((x0 + x1) / 2, y0 - start.height / 2)} ${at(x1, y1)}")`;
  root.append(bolt);
  const duration = Math.min(Math.max(travelMs, SHORTEST_MS), LONGEST_MS);
  // Not `scale`, which would scale the path too.
  const flight = bolt.animate(
    { offsetDistance: ['0%', '100%'], transform: ['scale(1.3)', 'scale(0.7)'] },
    { duration, easing: 'ease-in' },
  );
  flight.onfinish = flight.oncancel = () => bolt.remove();
}

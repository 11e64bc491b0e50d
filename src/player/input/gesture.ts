import type { Action } from '../../geometry/tables/actions';

export interface TouchPoint {
  /** In cells of the well, with y growing downwards. */
  readonly x: number;
  readonly y: number;
  readonly atMs: number;
}

const TAP_MAX_CELLS = 0.5;
const TAP_MAX_MS = 400;
/** A flick is judged by the end of the stroke: it covers this many cells in this much time. */
const FLICK_MS = 100;
const FLICK_CELLS = 2.6;
/** The stroke's heading is taken over this distance, so that a trembling finger has none. */
const HEADING_CELLS = 0.3;

/** Turns the path of one finger into actions. */
export class Gesture {
  private readonly start: TouchPoint;
  private readonly tapAction: Action;
  private recent: TouchPoint[];
  /** Where the finger would be if it had moved just as far as the piece. */
  private anchorX: number;
  private anchorY: number;
  private headingFrom: TouchPoint;
  private hasLeftStart = false;

  constructor(start: TouchPoint, tapAction: Action) {
    this.start = this.headingFrom = start;
    this.tapAction = tapAction;
    this.recent = [start];
    this.anchorX = start.x;
    this.anchorY = start.y;
  }

  moveTo(point: TouchPoint): Action[] {
    this.note(point);
    const [dx, dy] = [point.x - this.headingFrom.x, point.y - this.headingFrom.y];
    if (Math.hypot(dx, dy) < HEADING_CELLS) return [];
    this.headingFrom = point;

    // Drift across the heading is forgotten, so a slanted flick shifts nothing and a sagging drag drops nothing.
    if (Math.abs(dy) > Math.abs(dx)) {
      const rows = Math.max(Math.trunc(point.y - this.anchorY), 0);
      this.anchorX += dx;
      this.anchorY = Math.min(this.anchorY + rows, point.y);
      return Array<Action>(rows).fill('soft-drop');
    }
    // Rounded in the finger's favour, or the last step of a drag would often be missed.
    const columns = Math.trunc(point.x - this.anchorX + Math.sign(dx) * HEADING_CELLS);
    this.anchorX += columns;
    this.anchorY = point.y;
    return Array<Action>(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right');
  }

  liftAt(point: TouchPoint): Action[] {
    this.note(point);
    if (!this.hasLeftStart) return point.atMs - this.start.atMs <= TAP_MAX_MS ? [this.tapAction] : [];
    const [from] = this.recent;
    const share = FLICK_MS / Math.max(point.atMs - from.atMs, FLICK_MS);
    const [dx, dy] = [(point.x - from.x) * share, (point.y - from.y) * share];
    if (Math.abs(dy) < Math.max(FLICK_CELLS, Math.abs(dx))) return [];
    return [dy > 0 ? 'hard-drop' : 'hold'];
  }

  private note(point: TouchPoint): void {
    this.hasLeftStart ||= Math.hypot(point.x - this.start.x, point.y - this.start.y) > TAP_MAX_CELLS;
    // One point from before the window stays, so that a slow device's few samples still span it.
    const firstInWindow = this.recent.findIndex(({ atMs }) => point.atMs - atMs <= FLICK_MS);
    this.recent = [...this.recent.slice(firstInWindow < 0 ? -1 : Math.max(firstInWindow - 1, 0)), point];
  }
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ROWS_OVER_FIELD, wellOf, type BlockLevel } from '../../../formats/block-level';
import type { Square } from '../../../rules/shapes';
import { takeArrows } from '../../devices/focus';
import { pointIn } from '../../devices/pointer';
import { levelTexts } from '../../texts/level-texts';
import type { Editing } from '../editor/editing';
import { BoardCells } from './board-art';
import { paintAt, painted, rowsOf, withRowFilled } from './board-edits';

type Tool = keyof typeof levelTexts.blocks.tools;

export const tool = signal<Tool>('paint');
export const brush = signal({ letter: 'X', isTarget: true });
const cursor = signal<Square>({ x: 0, y: 0 });

/** What a stroke that begins on a square does to each square that it crosses. */
function strokeFrom(start: BlockLevel, from: Square, chosen: Tool): (level: BlockLevel, at: Square) => BlockLevel {
  const isTarget = !paintAt(start, from)?.isTarget;
  return (level, at) => {
    if (chosen === 'row') return withRowFilled(level, at, brush.peek());
    if (chosen !== 'target') return painted(level, at, chosen === 'paint' ? brush.peek() : null);
    const paint = paintAt(level, at);
    return painted(level, at, paint && { ...paint, isTarget });
  };
}

export function applyAtCursor(editing: Editing<BlockLevel>): void {
  editing.change((level) => strokeFrom(level, cursor.peek(), tool.peek())(level, cursor.peek()));
}

export function BoardCanvas({ editing }: { editing: Editing<BlockLevel> }): JSX.Element {
  const level = editing.level.value;
  const [{ width }, rows] = [wellOf(level), rowsOf(level)];
  const svg = useRef<SVGSVGElement>(null);
  const stroke = useRef<{ apply: ReturnType<typeof strokeFrom>; last: Square } | null>(null);
  const isInside = ({ x, y }: Square): boolean => x >= 0 && x < width && y >= 0 && y < rows;
  if (!isInside(cursor.peek())) cursor.value = { x: 0, y: 0 };
  const { x, y } = cursor.value;

  useLayoutEffect(() => {
    // At the top and the floor, the arrows go on to the other controls.
    const step = (dx: number, dy: number) => (): boolean => {
      const next = { x: cursor.peek().x + dx, y: cursor.peek().y + dy };
      if (isInside(next)) cursor.value = next;
      return isInside(next) || dy === 0;
    };
    return takeArrows(svg.current, { left: step(-1, 0), right: step(1, 0), up: step(0, 1), down: step(0, -1) });
  }, [width, rows]);
  useLayoutEffect(() => svg.current?.focus({ preventScroll: true }), []);

  const squareOf = (event: PointerEvent): Square => {
    const point = pointIn(event);
    return { x: Math.floor(point.x), y: Math.floor(rows - point.y) };
  };
  const drag = (event: PointerEvent): void => {
    const current = stroke.current;
    if (!current) return;
    const [from, to] = [current.last, (current.last = squareOf(event))];
    // A fast hand skips squares between two events.
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    const along = (axis: 'x' | 'y', index: number): number =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / steps);
    const squares = Array.from({ length: steps }, (_, index) => ({
      x: along('x', index),
      y: along('y', index),
    })).filter(isInside);
    cursor.value = squares.at(-1) ?? cursor.peek();
    editing.change((old) => squares.reduce(current.apply, old), current);
  };
  const press = (event: PointerEvent): void => {
    const last = squareOf(event);
    if (!event.isPrimary || !isInside(last)) return;
    svg.current?.setPointerCapture(event.pointerId);
    stroke.current = { apply: strokeFrom(level, last, event.button === 2 ? 'erase' : tool.peek()), last };
    drag(event);
  };
  const lift = (): void => void (stroke.current = null);
  const under = paintAt(level, { x, y });

  return (
    <div class="canvas-slot" style={{ '--aspect': width / rows }}>
      <svg
        ref={svg}
        class="canvas"
        viewBox={`0 0 ${width} ${rows}`}
        tabindex={0}
        role="application"
        aria-label={levelTexts.blocks.canvas}
        onPointerDown={press}
        onPointerMove={(event) => event.isPrimary && drag(event)}
        onPointerUp={lift}
        onPointerCancel={lift}
        onContextMenu={(event) => event.preventDefault()}
      >
        <rect width={width} height={rows} fill="url(#squares)" />
        <rect class="off-limits" width={width} height={ROWS_OVER_FIELD} />
        <BoardCells level={level} rows={rows} />
        <rect class="cursor" x={x} y={rows - 1 - y} width={1} height={1} rx={0.15} />
      </svg>
      <span class="unseen" role="status">
        {levelTexts.blocks.square(x + 1, y + 1, under ? (under.isTarget ? 'target' : 'cell') : 'empty')}
      </span>
    </div>
  );
}

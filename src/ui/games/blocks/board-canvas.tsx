import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { ROWS_OVER_FIELD, wellOf, type BlockLevel } from '../../../formats/level/block-level';
import type { Square } from '../../../geometry/shapes';
import { levelTexts } from '../../../locales/en/levels';
import type { Editing } from '../../levels/editing';
import { EditorCanvas } from '../../widgets/editor-canvas';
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
    if (chosen === 'shape')
      return { ...painted(level, at, { ...brush.peek(), isWanted: true }), goal: { ...level.goal, kind: 'shape' } };
    if (chosen === 'row') return withRowFilled(level, at, brush.peek());
    if (chosen !== 'target') return painted(level, at, chosen === 'paint' ? brush.peek() : null);
    const paint = paintAt(level, at);
    return painted(level, at, paint && { ...paint, isTarget });
  };
}

export function applyAtCursor(editing: Editing<BlockLevel>): void {
  editing.change((level) => strokeFrom(level, cursor.peek(), tool.peek())(level, cursor.peek()));
}

const squareAt = ({ x, y }: Square): Square => ({ x: Math.floor(x), y: Math.floor(y) });

/** A fast hand skips squares between two events. */
function squaresBetween(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (axis: 'x' | 'y', index: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / steps);
  return Array.from({ length: steps }, (_, index) => ({ x: along('x', index), y: along('y', index) }));
}

export function BoardCanvas({ editing }: { editing: Editing<BlockLevel> }): JSX.Element {
  const level = editing.level.value;
  const [{ width }, rows] = [wellOf(level), rowsOf(level)];
  const isInside = ({ x, y }: Square): boolean => x >= 0 && x < width && y >= 0 && y < rows;
  if (!isInside(cursor.peek())) cursor.value = { x: 0, y: 0 };
  const { x, y } = cursor.value;

  // At the top and the floor, the arrows go on to the other controls.
  const step = (dx: number, dy: number): boolean => {
    const next = { x: cursor.peek().x + dx, y: cursor.peek().y + dy };
    if (isInside(next)) cursor.value = next;
    return isInside(next) || dy === 0;
  };

  const press = (at: Square, erases: boolean): ((to: Square) => void) | null => {
    let last = squareAt(at);
    if (!isInside(last)) return null;
    const apply = strokeFrom(level, last, erases ? 'erase' : tool.peek());
    const drag = (to: Square): void => {
      const squares = squaresBetween(last, (last = squareAt(to))).filter(isInside);
      cursor.value = squares.at(-1) ?? cursor.peek();
      editing.change((old) => squares.reduce(apply, old), apply);
    };
    drag(at);
    return drag;
  };

  const under = paintAt(level, { x, y });
  const status = levelTexts.blocks.square(
    x + 1,
    y + 1,
    under ? (under.isWanted ? 'shape' : under.isTarget ? 'target' : 'cell') : 'empty',
  );
  return (
    <EditorCanvas
      width={width}
      height={rows}
      label={levelTexts.blocks.canvas}
      onArrow={step}
      onPress={press}
      status={status}
    >
      <rect width={width} height={rows} fill="url(#squares)" />
      <rect class="off-limits" width={width} height={ROWS_OVER_FIELD} />
      <BoardCells level={level} rows={rows} />
      <rect class="cursor" x={x} y={rows - 1 - y} width={1} height={1} rx={0.15} />
    </EditorCanvas>
  );
}

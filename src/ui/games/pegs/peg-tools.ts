import { signal } from '@preact/signals';
import { ITEM_NUMBERS, type PegLevel } from '../../../formats/level/peg-level';
import { BOARD, type Item } from '../../../geometry/pegs/board';
import type { Point } from '../../../physics/body';
import type { Editing } from '../../levels/editing';
import { itemAt, snapped, tidied, withItem, withoutItem, type Refusal } from './item-edits';

/** How far from an item a press still takes it. */
export const REACH = 0.15;

export const tool = signal<'place' | 'select' | 'erase'>('place');
export const snaps = signal(true);
export const cursor = signal<Point>({ x: BOARD.width / 2, y: BOARD.height / 2 });
/** An index of the level's items. An undo may take the item away. */
export const selected = signal(-1);
/** What was last tried and could not be, to show with the reason. */
export const refused = signal<{ item: Item; why: Refusal } | null>(null);

/** The kind and sizes of the next item. */
export const pattern = signal<{ kind: Item['kind'] } & Record<'radius' | 'width' | 'height' | 'angle', number>>({
  kind: 'blue',
  radius: ITEM_NUMBERS.radius.default,
  width: ITEM_NUMBERS.width.default,
  height: ITEM_NUMBERS.height.default,
  angle: ITEM_NUMBERS.angle.default,
});

export const onGrid = (point: Point): Point => (snaps.peek() ? snapped(point) : point);

export function newItemAt({ x, y }: Point): Item {
  const { kind, radius, width, height, angle } = pattern.value;
  return kind === 'block' ? { kind, x, y, width, height, angle } : { kind, x, y, radius };
}

export function selectedItem(level: PegLevel): Item | undefined {
  return tool.value === 'select' && selected.value >= 0 ? level.items.at(selected.value) : undefined;
}

/** Returns whether the item could go there. */
export function tryItem(editing: Editing<PegLevel>, index: number, item: Item, subject?: unknown): boolean {
  const result = withItem(editing.level.peek(), index, item);
  refused.value = typeof result === 'string' ? { item: tidied(item), why: result } : null;
  if (typeof result !== 'string') editing.change(() => result, subject);
  return typeof result !== 'string';
}

export function erase(editing: Editing<PegLevel>, index: number, subject?: unknown): void {
  editing.change((level) => withoutItem(level, index), subject);
  selected.value = -1;
  refused.value = null;
}

/** A press of the tool. A `subject` makes a whole drag one step to undo. */
export function applyAt(editing: Editing<PegLevel>, point: Point, subject?: unknown, chosen = tool.peek()): void {
  const level = editing.level.peek();
  const index = itemAt(level, point, REACH);
  refused.value = null;
  if (chosen === 'place') tryItem(editing, level.items.length, newItemAt(onGrid(point)), subject);
  else if (chosen === 'erase') erase(editing, index, subject);
  else selected.value = index;
}

/** Changes the selected item, or with none, the next one. Returns whether it could. */
export function reshape(
  editing: Editing<PegLevel>,
  changes: Partial<typeof pattern.value>,
  subject?: unknown,
): boolean {
  const item = selectedItem(editing.level.peek());
  const shape = { ...pattern.peek(), ...item, ...changes };
  const { kind, radius, width, height, angle } = shape;
  const { x, y } = item ?? cursor.peek();
  const next = tidied(kind === 'block' ? { kind, x, y, width, height, angle } : { kind, x, y, radius });
  if (!item) pattern.value = { ...shape, ...next };
  return !item || tryItem(editing, selected.peek(), next, subject);
}

import { ITEM_NUMBERS, MAX_ITEMS, type PegLevel } from '../../../formats/level/peg-level';
import type { Item } from '../../../geometry/pegs/board';
import { REMOVALS } from '../../../modes/pegs/pegs';
import type { Point } from '../../../physics/body';
import { misplacementOf, type Misplacement } from '../../../runtime/pegs/misplacement';

export const GRID = 0.25;
const ANGLE_STEP = 15;

export type Refusal = Misplacement | 'too-many';

/** The item with every number in its range, and no more digits than anyone would type. */
export function tidied(item: Item): Item {
  const entries = Object.entries(item).map(([name, value]: [string, unknown]) => {
    if (typeof value !== 'number') return [name, value];
    const { min, max } = ITEM_NUMBERS[name as keyof typeof ITEM_NUMBERS];
    const wrapped = name === 'angle' ? Math.round(value - Math.round(value / 360) * 360) : value;
    // Adding 0 turns −0, which JSON can't tell, into 0.
    return [name, Math.round(Math.min(Math.max(wrapped, min), max) * 1000) / 1000 + 0];
  });
  return Object.fromEntries(entries) as Item;
}

export const snapped = ({ x, y }: Point): Point => ({ x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID });
export const snappedAngle = (angle: number): number => Math.round(angle / ANGLE_STEP) * ANGLE_STEP;

/** Puts an item at an index, which is a new one if that is past the end; or says why it can't go there. */
export function withItem(level: PegLevel, index: number, wanted: Item): PegLevel | Refusal {
  const item = tidied(wanted);
  if (index >= MAX_ITEMS) return 'too-many';
  return (
    misplacementOf(item, level.items.toSpliced(index, 1)) ?? { ...level, items: level.items.toSpliced(index, 1, item) }
  );
}

export const withoutItem = (level: PegLevel, index: number): PegLevel => ({
  ...level,
  items: level.items.filter((_, other) => other !== index),
});

/** A point as seen from a block's middle, along its sides. */
export function localTo({ x, y, angle }: Point & { angle: number }, point: Point): Point {
  const [dx, dy, turn] = [point.x - x, point.y - y, (angle * Math.PI) / 180];
  return { x: dx * Math.cos(turn) + dy * Math.sin(turn), y: dy * Math.cos(turn) - dx * Math.sin(turn) };
}

/** The index of the nearest item within `reach` of a point, or −1. */
export function itemAt({ items }: PegLevel, point: Point, reach: number): number {
  const gaps = items.map((item) => {
    if (item.kind !== 'block') return Math.hypot(item.x - point.x, item.y - point.y) - item.radius;
    const { x, y } = localTo(item, point);
    return Math.max(Math.abs(x) - item.width / 2, Math.abs(y) - item.height / 2);
  });
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : -1;
}

/** Also in a list from the Workbench. */
export function withRemoval(level: PegLevel, removal: PegLevel['removal']): PegLevel {
  const [name, standsInFor] = [REMOVALS[removal], REMOVALS[removal === 'together' ? 'in-turn' : 'together']];
  const others = level.systems?.filter(
    (entry) => entry.name !== name || !level.systems?.some((other) => other.name === standsInFor),
  );
  const systems = others?.map((entry) => (entry.name === standsInFor ? { name, params: {} } : entry)) ?? null;
  return { ...level, removal, systems };
}

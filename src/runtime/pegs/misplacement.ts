import { shapeOfItem } from '../../entities/pegs/things';
import { BOARD, FIELD, type Item } from '../../geometry/pegs/board';
import { overlap } from '../../physics/rapier';

export type Misplacement = 'off-board' | 'cannon-lane' | 'bucket-lane' | 'overlap';

/** Things may touch. This much of an overlap is put down to rounding. */
const SLACK = 0.002;

function shrunk(item: Item): Item {
  return item.kind === 'block'
    ? { ...item, width: item.width - SLACK, height: item.height - SLACK }
    : { ...item, radius: item.radius - SLACK / 2 };
}

/** Why an item can't be where it is, among others. */
export function misplacementOf(item: Item, others: readonly Item[]): Misplacement | null {
  const small = shrunk(item);
  const turn = small.kind === 'block' ? (small.angle * Math.PI) / 180 : 0;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const [across, up] =
    small.kind === 'block'
      ? [(small.width * cos + small.height * sin) / 2, (small.width * sin + small.height * cos) / 2]
      : [small.radius, small.radius];
  if (item.x - across < 0 || item.x + across > BOARD.width) return 'off-board';
  if (item.y + up > FIELD.top) return 'cannon-lane';
  if (item.y - up < FIELD.bottom) return 'bucket-lane';
  const shape = shapeOfItem(small);
  const isNear = (other: Item): boolean =>
    other.kind === 'block' ||
    (Math.abs(other.x - item.x) < across + other.radius && Math.abs(other.y - item.y) < up + other.radius);
  return others.some((other) => other !== item && isNear(other) && overlap(shape, shapeOfItem(shrunk(other))))
    ? 'overlap'
    : null;
}

const misplaced = new WeakMap<readonly Item[], Map<number, Misplacement>>();

/** By index. An editor asks at every change, and mostly of the same items. */
export function misplacedItems(items: readonly Item[]): ReadonlyMap<number, Misplacement> {
  const known = misplaced.get(items);
  if (known) return known;
  const found = new Map<number, Misplacement>();
  for (const [index, item] of items.entries()) {
    const why = misplacementOf(item, items);
    if (why) found.set(index, why);
  }
  misplaced.set(items, found);
  return found;
}

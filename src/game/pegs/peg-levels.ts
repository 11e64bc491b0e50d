import { shapeOfItem } from '../../entities/pegs/things';
import { LEVEL } from '../../formats/level';
import { checkPegLevel, ITEM_NUMBERS, type PegLevel } from '../../formats/peg-level';
import { headerOf } from '../../formats/versions';
import { ruleOf } from '../../modes/support/ruleset';
import { overlap } from '../../physics/rapier';
import { BOARD, FIELD, type Item, type PegKind } from '../../rules/pegs/board';
import { systemsOfLevel } from './peg-systems';

const SHIPPED_FILES = import.meta.glob('../../modes/pegs/levels/*.json', { eager: true, import: 'default' });

/** In the order of their files' names. */
export const shippedPegLevels = (): PegLevel[] => Object.values(SHIPPED_FILES).map(checkPegLevel);

export const pegLevelOf = (fields: Partial<PegLevel>): PegLevel =>
  checkPegLevel({ ...headerOf(LEVEL), game: 'pegs', items: [], goal: { score: 20 }, ...fields });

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
  const found =
    misplaced.get(items) ??
    new Map(
      items.flatMap((item, index) => {
        const why = misplacementOf(item, items);
        return why ? [[index, why] as const] : [];
      }),
    );
  misplaced.set(items, found);
  return found;
}

export type PegObstacle =
  | { readonly kind: 'no-pegs' | 'no-balls' }
  | { readonly kind: Misplacement; readonly item: number }
  | { readonly kind: 'unreachable'; readonly most: number };

/** Why a level can't be played. It throws if its list of systems names what there is not. */
export function pegObstaclesOf(level: PegLevel): PegObstacle[] {
  const { items, ammo, goal } = level;
  const pegs = items.filter(({ kind }) => kind !== 'block').length;
  const most = pegs * Number(ruleOf({ systems: systemsOfLevel(level) }, 'pegPoints') ?? 0);
  const obstacles: PegObstacle[] = [...misplacedItems(items)].slice(0, 1).map(([item, kind]) => ({ kind, item }));
  if (pegs === 0) obstacles.push({ kind: 'no-pegs' });
  else if (goal.kind === 'beat-the-score' && goal.score > most) obstacles.push({ kind: 'unreachable', most });
  if (ammo.grey + ammo.spooky === 0) obstacles.push({ kind: 'no-balls' });
  return obstacles;
}

/** Of every few cells of these pieces, one becomes a special peg. */
const SPECIALS: Readonly<Partial<Record<string, PegKind>>> = {
  O: 'ka-boom',
  I: 'ka-boom',
  X: 'ka-boom',
  Z: 'zombie',
  S: 'zombie',
};

/** A stack of cells, top row first, as a level with a peg for each. */
export function shatter(board: readonly string[]): PegLevel {
  const closest = ITEM_NUMBERS.radius.min * 2;
  const rows = board.slice(-Math.floor((FIELD.top - FIELD.bottom) / closest));
  const columns = rows.at(0)?.length ?? 1;
  const across = Math.min(BOARD.width / (columns + 1), 1.1);
  const up = Math.min((FIELD.top - FIELD.bottom - 1) / rows.length, across);
  const tidy = (metres: number): number => Math.round(metres * 1000) / 1000;
  const radius = tidy(Math.max(Math.min(across, up) * 0.36, ITEM_NUMBERS.radius.min));
  const items = rows.toReversed().flatMap((row, y) =>
    Array.from(row).flatMap((letter, x) => {
      const kind =
        ((x * 3 + y * 5) % 7 === 0 ? SPECIALS[letter] : null) ?? ('ILJ'.includes(letter) ? 'orange' : 'blue');
      const place = {
        x: tidy(BOARD.width / 2 + (x - (columns - 1) / 2) * across),
        y: tidy(FIELD.bottom + (y + 0.5) * Math.max(up, closest)),
      };
      return letter === '.' ? [] : { kind, ...place, radius };
    }),
  );
  return pegLevelOf({
    items,
    removal: 'in-turn',
    ammo: { grey: Math.min(10 + Math.ceil(items.length / 7), 99), spooky: 3 },
  });
}

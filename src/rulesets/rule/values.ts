import { counterOf } from '../../components/counters';
import { Piece } from '../../components/piece';
import { Progress } from '../../components/progress';
import { LastLock, spinOfClear } from '../../components/records';
import { statOf } from '../../engine/other-systems';
import { CurrentSystems } from '../../engine/overrides';
import type { Random } from '../../engine/random';
import type { TunedSystem } from '../../engine/slot';
import type { World } from '../../engine/world';
import { letterOf, letterOfPose } from '../../entities/piece';
import { fullRowsOf, stackHeightOf } from '../../entities/rows';
import type { Pose } from '../../geometry/pose';
import type { Amount, Condition, RuleBody, VALUE_NAMES } from './rule';

/** What a rule remembers of the pieces that have locked. */
export const NO_LOCKS = { lastPiece: '', clearsInRow: 0, lastPieceCleared: false };

/** What a rule knows when it is set off. */
export interface Occasion {
  readonly world: World;
  readonly random: Random;
  readonly locks: typeof NO_LOCKS;
  /** That of the event, if it was one. */
  readonly data: {
    readonly piece?: unknown;
    readonly pose?: Pose;
    readonly rows?: unknown;
    readonly marked?: unknown;
    readonly item?: unknown;
  };
}

/** The rows of the clear that set the rule off, if one did. */
const rowsCleared = ({ data }: Occasion): number | null => (data.marked ? (data.rows as number[]).length : null);

/** The values that every game has. Full rows that have not gone yet count as cleared. */
export const VALUES = {
  score: ({ world }) => world.get(Progress).score,
  lines: ({ world }) => world.get(Progress).lines,
  level: ({ world }) => world.get(Progress).level,
  time: ({ world }) => world.clock.timeMs / 1000,
  height: ({ world }) => stackHeightOf(world) - fullRowsOf(world).length,
  piece(occasion) {
    const { world, data, locks } = occasion;
    if (typeof data.piece === 'string') return data.piece;
    const falling = rowsCleared(occasion) === null ? world.all(Piece).at(0) : undefined;
    if (data.pose) return letterOfPose(world, data.pose);
    return falling === undefined ? locks.lastPiece : letterOf(world, falling);
  },
  cleared: (occasion) =>
    rowsCleared(occasion) ?? occasion.world.get(LastLock).lines + fullRowsOf(occasion.world).length,
  spin(occasion) {
    const lastLock = occasion.world.get(LastLock);
    return spinOfClear(lastLock, rowsCleared(occasion) ?? lastLock.lines);
  },
  combo({ world, locks }) {
    if (locks.lastPieceCleared) return locks.clearsInRow - 1;
    return fullRowsOf(world).length > 0 ? locks.clearsInRow : 0;
  },
  chance: ({ random }) => random(100),
} satisfies Record<(typeof VALUE_NAMES)[number], (occasion: Occasion) => number | string>;

export const isUsualValue = (name: string): name is keyof typeof VALUES => Object.hasOwn(VALUES, name);

export const SPIN_NAMES = ['none', 'mini', 'full'];

/** The rules of a list, by name. */
export const rulesIn = (list: readonly TunedSystem[]): [string, RuleBody][] =>
  list.flatMap(({ system: { name, rule } }): [string, RuleBody][] => (rule ? [[name, rule as RuleBody]] : []));

/** The counters that they write or show. */
export const countersOf = (list: readonly TunedSystem[]): string[] => [
  ...new Set(
    list.flatMap(
      ({ system: { rule, counters } }) =>
        (rule as RuleBody | undefined)?.then.flatMap((action) => ('counter' in action ? action.counter : [])) ??
        counters,
    ),
  ),
];

/** Those that can ever be anything but 0. */
export const writtenCountersOf = (list: readonly TunedSystem[]): string[] => [
  ...new Set(list.flatMap(({ system }) => system.counters)),
];

const countersByList = new WeakMap<readonly TunedSystem[], ReadonlySet<string>>();

/** Null while there is no such figure. A counter comes before a stat of the same name. */
export function valueOf(name: string, occasion: Occasion): number | string | null {
  if (isUsualValue(name)) return VALUES[name](occasion);
  const { world } = occasion;
  const { listed } = world.get(CurrentSystems);
  if (!countersByList.has(listed)) countersByList.set(listed, new Set(countersOf(listed)));
  if (countersByList.get(listed)?.has(name)) return counterOf(world, name);
  return name === 'item' && typeof occasion.data.item === 'string' ? occasion.data.item : statOf(world, name);
}

export function holds(value: number | string | null, is: Condition['is'], to: number | string): boolean {
  if (value === null) return false;
  if (is === '=' || is === '!=') return (String(value) === String(to)) === (is === '=');
  const gap = Number(value) - Number(to);
  return { '<': gap < 0, '<=': gap <= 0, '>': gap > 0, '>=': gap >= 0 }[is];
}

export const numberIn = (amount: Amount, occasion: Occasion): number =>
  typeof amount === 'number' ? amount : Number(valueOf(amount, occasion)) || 0;

/** Whether a value is that of one moment, which a label or a meter that stays up can't show. */
export const isPassing = (name: Amount): boolean =>
  ['piece', 'cleared', 'spin', 'combo', 'chance'].includes(String(name));

/** For what stays up. */
export const lastingValueOf = (name: string, world: World): number | string | null =>
  isPassing(name) ? null : valueOf(name, { world, random: () => 0, locks: NO_LOCKS, data: {} });

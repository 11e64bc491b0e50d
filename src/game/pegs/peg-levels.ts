import { BallBounced, ShotEnded } from '../../components/pegs/events';
import type { System } from '../../engine/system';
import { shapeOfItem } from '../../entities/pegs/things';
import { LEVEL } from '../../formats/level';
import { checkPegLevel, type PegLevel } from '../../formats/peg-level';
import { headerOf } from '../../formats/versions';
import { ruleOf } from '../../modes/support/ruleset';
import { overlap } from '../../physics/rapier';
import { BOARD, FIELD, type Item } from '../../rules/pegs/board';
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
  | { readonly kind: 'unreachable'; readonly most: number }
  | { readonly kind: 'no-system'; readonly name: string };

/** The jobs without which no shot is fired, seen or ended, by the name of the system that usually does each. */
const ESSENTIALS: Readonly<Record<string, (system: System) => boolean>> = {
  cannon: ({ actions }) => actions.includes('fire'),
  physics: ({ emits }) => emits.includes(BallBounced),
  shot: ({ emits }) => emits.includes(ShotEnded),
  'peg-render': ({ phase }) => phase === 'frame',
};

/** Why a level can't be played. It throws if its list of systems names what there is not. */
export function pegObstaclesOf(level: PegLevel): PegObstacle[] {
  const { items, ammo, goal } = level;
  const pegs = items.filter(({ kind }) => kind !== 'block').length;
  const systems = systemsOfLevel(level);
  const most = pegs * Number(ruleOf({ systems }, 'pegPoints') ?? 0);
  const obstacles: PegObstacle[] = [...misplacedItems(items)].slice(0, 1).map(([item, kind]) => ({ kind, item }));
  if (pegs === 0) obstacles.push({ kind: 'no-pegs' });
  else if (goal.kind === 'beat-the-score' && goal.score > most) obstacles.push({ kind: 'unreachable', most });
  if (ammo.grey + ammo.spooky === 0) obstacles.push({ kind: 'no-balls' });
  const name = Object.keys(ESSENTIALS).find((job) => !systems.some(({ system }) => ESSENTIALS[job](system)));
  return name ? [...obstacles, { kind: 'no-system', name }] : obstacles;
}

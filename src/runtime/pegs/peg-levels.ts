import { PegDrawList } from '../../components/pegs/draw-list';
import { BallBounced, ShotEnded } from '../../components/pegs/events';
import type { System } from '../../engine/system';
import { LEVEL } from '../../formats/level/level';
import { checkPegLevel, type PegLevel } from '../../formats/level/peg-level';
import { headerOf } from '../../formats/reading/versions';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { misplacedItems, type Misplacement } from './misplacement';
import { systemsOfLevel } from './peg-systems';

const SHIPPED_FILES = import.meta.glob('../../modes/pegs/levels/*.json', { eager: true, import: 'default' });
const EARLIER_FILES = import.meta.glob('../../modes/pegs/earlier/*.json', { eager: true, import: 'default' });

/** In the order of their files' names. */
export const shippedPegLevels = (): PegLevel[] => Object.values(SHIPPED_FILES).map(checkPegLevel);

/** A best result belongs to the level that it was made on, so one that is reworked is kept as it was too. */
export const earlierPegLevels = (): PegLevel[] => Object.values(EARLIER_FILES).map(checkPegLevel);

export const pegLevelOf = (fields: Partial<PegLevel>): PegLevel =>
  checkPegLevel({ ...headerOf(LEVEL), game: 'pegs', items: [], goal: { score: 20 }, ...fields });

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
  'peg-render': ({ phase, needs }) => phase === 'frame' && !needs.includes(PegDrawList),
};

/** Why a level can't be played. It throws if its list of systems names what there is not. */
export function pegObstaclesOf(level: PegLevel): PegObstacle[] {
  const { items, ammo, goal } = level;
  const pegs = items.filter(({ kind }) => kind !== 'block').length;
  const systems = systemsOfLevel(level);
  const most = pegs * Number(paramValueOf({ systems }, 'pegPoints') ?? 0);
  const obstacles: PegObstacle[] = [...misplacedItems(items)].slice(0, 1).map(([item, kind]) => ({ kind, item }));
  if (pegs === 0) obstacles.push({ kind: 'no-pegs' });
  else if (goal.kind === 'beat-the-score' && goal.score > most) obstacles.push({ kind: 'unreachable', most });
  if (ammo.grey + ammo.spooky === 0) obstacles.push({ kind: 'no-balls' });
  const name = Object.keys(ESSENTIALS).find((job) => !systems.some(({ system }) => ESSENTIALS[job](system)));
  return name ? [...obstacles, { kind: 'no-system', name }] : obstacles;
}

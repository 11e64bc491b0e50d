import { systemsIn, type TunedSystem } from '../../engine/slot';
import { dealtOf, type BlockLevel } from '../../formats/level/block-level';
import { GOALS, tuningOfGoal } from '../../rulesets/goals';
import type { Mode } from '../../rulesets/mode';
import { LEVEL_PREFIX } from '../../rulesets/mode-prefixes';
import { paramValueOf, withTuning, type Tuning } from '../../rulesets/resolved-ruleset';
import { groupOf } from '../../rulesets/known';
import { findSystem } from '../../rulesets/system-catalogue';
import { modeOf } from '../lists/ruleset-mode';
import { findMode } from './options';

/** A level decides these for itself, whatever its ruleset says. So do the goals. */
const REPLACED = ['deal', 'supply', 'target-touch', 'game-over', 'fresh-start'];

const withDefaults = (name: string): TunedSystem => ({ system: findSystem(name), params: {} });

function modeOfLevel(level: BlockLevel): Mode {
  const { resolved: base, handling } = level.ruleset ? modeOf(level.ruleset) : usualLevelMode();
  const list = base.systems.filter(({ system }) => !REPLACED.includes(system.name) && groupOf(system) !== 'goals');
  const placeOf = (name: string): number =>
    list.findIndex(({ system }) => [system.name, system.standsInFor].includes(name));
  // Straight after lock, before a clear takes away what the piece touched.
  if (level.goal.kind === 'dodge') list.splice(placeOf('lock') + 1, 0, withDefaults('target-touch'));
  list.splice(placeOf('spawn') < 0 ? list.length : placeOf('spawn'), 0, withDefaults('supply'));
  list.push(...[...GOALS[level.goal.kind], 'game-over'].map(withDefaults));

  const rules: Tuning = {
    ...tuningOfGoal(level.goal),
    ...(level.goal.kind === 'shape' && { 'shape-goal.shape': level.shape?.join('/') ?? '' }),
    'supply.count': level.supply.count,
    'supply.randomizer': paramValueOf(base, 'randomizer'),
    'supply.previews': paramValueOf(base, 'previews'),
    'supply.firstIsHeld': level.supply.hold !== '',
    ...(placeOf('render') >= 0 && { 'render.targets': true }),
  };
  return {
    name: LEVEL_PREFIX + level.name,
    description: level.hint,
    rankedBy: 'time',
    systems: systemsIn(list),
    resolved: withTuning({ ...base, systems: list }, rules),
    handling,
  };
}

/** The options of `createGame` that play a level. */
export function optionsOfLevel(
  level: BlockLevel,
  seed = level.supply.seed,
): { mode: Mode; seed: number; queue: string } & Pick<BlockLevel, 'board' | 'targets'> {
  const { count, hold } = level.supply;
  const { board, targets } = level;
  return { mode: modeOfLevel(level), seed, board, targets, queue: hold + dealtOf(level, count, seed) };
}

/** That of a level with no ruleset. */
export const usualLevelMode = (): Mode => findMode('marathon');

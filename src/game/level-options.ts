import type { System } from '../engine/system';
import type { BlockLevel } from '../formats/block-level';
import { GOALS, rulesOfGoal } from '../rulesets/goals';
import type { Mode } from '../rulesets/mode';
import { LEVEL_PREFIX } from '../rulesets/mode-prefixes';
import { resolveRules, ruleOf, rulesOf, type Rules } from '../rulesets/resolved-rules';
import { findSystem, groupOf } from '../rulesets/system-catalogue';
import { findMode } from './options';
import { modeOf } from './tuning';

/** A level decides these for itself, whatever its ruleset says. So do the goals. */
const REPLACED = ['deal', 'supply', 'target-touch', 'game-over', 'fresh-start'];

function inserted(systems: readonly System[], added: System, place: number): System[] {
  return systems.toSpliced(place < 0 ? systems.length : place, 0, added);
}

function modeOfLevel(level: BlockLevel): Mode {
  const mode = level.ruleset ? modeOf(level.ruleset) : usualLevelMode();
  const base = resolveRules(mode);
  const kept = base.systems.filter(({ system }) => !REPLACED.includes(system.name) && groupOf(system) !== 'goals');
  let systems = kept.map(({ system }) => system);
  const placeOf = (name: string): number =>
    systems.findIndex((system) => [system.name, system.standsInFor].includes(name));
  // Straight after lock, before a clear takes away what the piece touched.
  if (level.goal.kind === 'dodge') systems = inserted(systems, findSystem('target-touch'), placeOf('lock') + 1);
  systems = inserted(systems, findSystem('supply'), placeOf('spawn'));

  const rules: Rules = {
    ...base.well,
    ...rulesOf(kept),
    ...rulesOfGoal(level.goal),
    'supply.count': level.supply.count,
    'supply.randomizer': ruleOf(base, 'randomizer'),
    'supply.previews': ruleOf(base, 'previews'),
    'supply.firstIsHeld': level.supply.hold !== '',
    ...(placeOf('render') >= 0 && { 'render.targets': true }),
  };
  const all = [...systems, ...[...GOALS[level.goal.kind], 'game-over'].map(findSystem)];
  return {
    name: LEVEL_PREFIX + level.name,
    description: level.hint,
    rankedBy: 'time',
    systems: all,
    rules,
    handling: mode.handling,
    off: mode.off?.filter((name) => placeOf(name) >= 0),
  };
}

/** The options of `createGame` that play a level. */
export function optionsOfLevel(
  level: BlockLevel,
): { mode: Mode; seed: number; queue: string } & Pick<BlockLevel, 'board' | 'targets'> {
  const { count, queue, hold, seed } = level.supply;
  const { board, targets } = level;
  return { mode: modeOfLevel(level), seed, board, targets, queue: hold + ''.padEnd(count, queue) };
}

/** That of a level with no ruleset. */
export const usualLevelMode = (): Mode => findMode('marathon');

import { isPlainWell } from '../../components/resources';
import { systemsIn } from '../../engine/slot';
import type { System } from '../../engine/system';
import { groupOf, KNOWN_SYSTEMS } from '../../rulesets/known';
import { paramValueOf, type ResolvedRuleset } from '../../rulesets/resolved-ruleset';

/** The goals of levels, whose answers lie in pieces and targets that the fast search does not weigh. */
const PUZZLES = ['supply', 'dodge-goal', 'score-goal', 'shape-goal', 'clear-goal', 'combo-goal', 'perfect-clear-goal'];

/** Whether the fast search's picture of a game is true: rows that clear, and nothing that it has not been told of. */
export function suitsFastSearch({ well, systems: list }: Pick<ResolvedRuleset, 'well' | 'systems'>): boolean {
  const systems = systemsIn(list).filter(({ phase }) => phase === 'tick');
  const has = (job: string): boolean => systems.some(({ name, standsInFor }) => [name, standsInFor].includes(job));
  const isOdd = (system: System): boolean =>
    KNOWN_SYSTEMS.get(system.name)?.run !== system.run ||
    PUZZLES.includes(system.name) ||
    (system.name === 'target-goal' && !has('garbage')) ||
    (['mods', 'colors'].includes(groupOf(system)) && system.name !== 'autoplay');
  return (
    isPlainWell(well) &&
    has('line-clear') &&
    !systems.some(isOdd) &&
    (paramValueOf({ systems: list }, 'shiftSquares') ?? 1) === 1
  );
}

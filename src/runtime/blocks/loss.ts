import { Streak, Supply, Target, Touches } from '../../components/progress';
import { LastLock } from '../../components/records';
import { askSystem } from '../../engine/presentation/readings';
import { stateOf, type TunedSystem } from '../../engine/slot';
import type { World } from '../../engine/world';
import type { RuleState } from '../../rulesets/rule/define-rule';
import type { RuleBody } from '../../rulesets/rule/rule';

type Loss = 'shape' | 'combo' | 'touch' | 'targets' | 'supply' | 'time' | 'rule' | 'other';

/** Why a level was lost, in the order that its goal's systems give their verdicts. `other` is the game's own way to lose. */
export function lossOf(world: World, systems: readonly TunedSystem[]): Loss {
  const paramsOf = (name: string): TunedSystem['params'] | undefined =>
    systems.find(({ system }) => system.name === name)?.params;
  const hasLost = (tuned: TunedSystem): boolean =>
    (tuned.system.rule as RuleBody | undefined)?.then.some((action) => action.do === 'lose') === true &&
    askSystem(world, tuned, ({ state }) => (state as RuleState).fired > 0);
  if (systems.some(hasLost)) return 'rule';
  if (paramsOf('dodge-goal') && world.get(Touches).count > 0) return 'touch';
  if (paramsOf('target-goal')?.withNoneLeft === 'lost' && world.all(Target).length === 0) return 'targets';
  if (systems.some(({ system }) => (stateOf(world, system) as { hasStrayed?: boolean }).hasStrayed)) return 'shape';
  if (world.get(Supply).isSpent) return 'supply';
  if (world.get(Streak).clears > 0 && world.get(LastLock).lines === 0) return 'combo';
  return world.clock.timeMs >= Number(paramsOf('time-limit')?.limitMs) ? 'time' : 'other';
}

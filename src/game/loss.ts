import { Supply, Target, Touches } from '../components/progress';
import type { TunedSystem } from '../engine/turn';
import type { World } from '../engine/world';

type Loss = 'touch' | 'targets' | 'supply' | 'time' | 'other';

/** Why a level was lost, in the order that its goal's systems give their verdicts. `other` is the game's own way to lose. */
export function lossOf(world: World, systems: readonly TunedSystem[]): Loss {
  const paramsOf = (name: string): TunedSystem['params'] | undefined =>
    systems.find(({ system }) => system.name === name)?.params;
  if (paramsOf('dodge-goal') && world.get(Touches).count > 0) return 'touch';
  if (paramsOf('target-goal')?.withNoneLeft === 'lost' && world.all(Target).length === 0) return 'targets';
  if (world.get(Supply).isSpent) return 'supply';
  return world.clock.timeMs >= Number(paramsOf('time-limit')?.limitMs) ? 'time' : 'other';
}

import { counterOf } from '../components/counters';
import { Progress } from '../components/progress';
import type { World } from '../engine/world';
import type { Leaderboard } from './ranking';

/** What a game is ranked by, unless that is its time to the goal. Records keep it as their `score`. */
export function figureOf(world: World, { figure }: Pick<Leaderboard, 'figure'>): number {
  if (figure === undefined) return world.get(Progress).score;
  if (figure === 'survival') return world.clock.timeMs;
  return figure === 'lines' ? world.get(Progress).lines : counterOf(world, figure);
}

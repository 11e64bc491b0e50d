import type { TunedSystem } from '../../engine/turn';
import { ruleOf } from '../../rulesets/resolved-rules';
import type { PlayerHost } from '../host';
import { countStat, type Stat } from './stats';

interface Standing {
  readonly score: number;
  readonly timeMs: number;
  readonly targets: number;
}

/** The HUD of a level in either game: what its goal asks for, what is left of its `supply`, and the time. */
export function levelStats(
  { texts, format }: PlayerHost,
  systems: readonly TunedSystem[],
  { score, timeMs, targets }: Standing,
  supply: readonly Stat[],
  targetsLabel = texts.stats.targets,
): Stat[] {
  const { stats } = texts;
  const [limitMs, goalScore] = ['limitMs', 'goalScore'].map((name) => ruleOf({ systems }, name));
  const time = limitMs
    ? { label: stats.timeLeft, value: format.time(Math.max(Number(limitMs) - timeMs, 0), 1) }
    : { label: stats.time, value: format.time(timeMs, 0) };
  const points = countStat(format, goalScore ? stats.scoreOf(Number(goalScore)) : stats.score, score);
  const left = countStat(format, targetsLabel, targets);
  const isDodge = systems.some(({ system }) => system.name === 'dodge-goal');
  const inOrder = goalScore
    ? [points, ...supply, time, ...(targets > 0 ? [left] : [])]
    : isDodge
      ? [...supply, time, left, points]
      : [left, ...supply, time, points];
  return inOrder.map((stat, index) => (index === 0 ? { ...stat, look: 'main' } : stat));
}

import type { TunedSystem } from '../../../engine/schedule';
import { ruleOf } from '../../../modes/support/resolved-rules';
import type { Figure } from '../../parts/stats';
import { formatForHud, formatTime } from '../../texts/format';
import { texts } from '../../texts/texts';

interface Standing {
  readonly score: number;
  readonly timeMs: number;
  readonly targets: number;
}

/** The HUD of a level in either game: what its goal asks for, what is left of its `supply`, and the time. */
export function levelFigures(
  systems: readonly TunedSystem[],
  { score, timeMs, targets }: Standing,
  supply: readonly Figure[],
  targetsLabel = texts.stats.targets,
): Figure[] {
  const { stats } = texts;
  const [limitMs, goalScore] = ['limitMs', 'goalScore'].map((name) => ruleOf({ systems }, name));
  const time = limitMs
    ? { label: stats.timeLeft, value: formatTime(Math.max(Number(limitMs) - timeMs, 0), 1) }
    : { label: stats.time, value: formatTime(timeMs, 0) };
  const points = { label: goalScore ? stats.scoreOf(Number(goalScore)) : stats.score, value: formatForHud(score) };
  const left = { label: targetsLabel, value: formatForHud(targets) };
  const isDodge = systems.some(({ system }) => system.name === 'dodge-goal');
  const figures = goalScore
    ? [points, ...supply, time, ...(targets > 0 ? [left] : [])]
    : isDodge
      ? [...supply, time, left, points]
      : [left, ...supply, time, points];
  return figures.map((figure, index) => (index === 0 ? { ...figure, look: 'main' } : figure));
}

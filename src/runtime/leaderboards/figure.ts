import { counterOf, Counters } from '../../components/counters';
import { Progress } from '../../components/progress';
import { MAX_PACE_POINTS } from '../../components/records';
import { readFigures, readStats, type Figure } from '../../engine/presentation/readings';
import type { Series } from '../../engine/presentation/stats';
import type { World } from '../../engine/world';
import type { Simulation } from '../simulation';
import type { Leaderboard } from './ranking';

/** What a game is ranked by, unless that is its time to the goal. Records keep it as their `score`. */
export function figureOf(world: World, { figure }: Pick<Leaderboard, 'figure'>): number {
  if (figure === undefined) return world.get(Progress).score;
  if (figure === 'survival') return world.clock.timeMs;
  return figure === 'lines' ? world.get(Progress).lines : counterOf(world, figure);
}

/** What there is to plot of a game: the counter that it is ranked by, and then each stat that gives a series. */
export function plottedFigures(game: Simulation, { figure: name }: Pick<Leaderboard, 'figure'>): Figure[] {
  // As on the HUD, a stat replaces an earlier one of its name.
  const stats = new Map(readFigures(game).map((stat) => [stat.name, { ...stat, points: storable(stat.points) }]));
  if (name === undefined || name === 'survival' || name === 'lines') return [...stats.values()];
  stats.delete(name);
  const counter = {
    name,
    label: readStats(game, (_stat, own) => own === name).at(-1)?.label ?? { en: name },
    value: counterOf(game.world, name),
    points: storable(game.world.get(Counters).series.find((each) => each.name === name)?.points ?? []),
  };
  return [counter, ...stats.values()];
}

/** A copy that a score can hold: whole milliseconds, and of a long series every nth point back from the last. */
function storable(points: Series): Series {
  const step = Math.ceil(points.length / MAX_PACE_POINTS);
  return points.flatMap(([ms, value], index) =>
    (points.length - 1 - index) % step === 0 ? [[Math.min(Math.round(ms), Number.MAX_SAFE_INTEGER), value]] : [],
  );
}

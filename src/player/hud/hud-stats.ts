import { counterOf } from '../../components/counters';
import { readStats } from '../../engine/presentation/readings';
import { isOnHud, type StatReading } from '../../engine/presentation/stats';
import type { Simulation } from '../../runtime/simulation';
import type { HudProps } from './hud-props';

export type HudContest = Pick<HudProps, 'rankedBy' | 'figure' | 'best' | 'mainStat'>;

const FIRST = Number.MIN_SAFE_INTEGER;

/** The entry to beat, as one more stat. */
function bestStat({ rankedBy, figure, best }: HudContest): StatReading[] {
  if (best === undefined || rankedBy === 'nothing') return [];
  const isTime = rankedBy === 'time' || figure === 'survival';
  const value = !best ? '–' : isTime ? best.timeMs : best.score;
  return [{ system: '', name: 'best', label: 'Best', value, format: isTime ? 'time' : 'number', order: 30 }];
}

/** A counter that the game is ranked by is shown, whether or not a rule shows it. */
function rankedCounter({ world }: Simulation, { figure }: HudContest): StatReading[] {
  if (figure === undefined || figure === 'lines' || figure === 'survival') return [];
  return [{ system: '', name: figure, label: { en: figure }, value: counterOf(world, figure), order: -30 }];
}

/** What the HUD lists, the main one first. A stat gives way to a later one of its name and, unless the game is ranked by it, to one that replaces it. */
export function hudStatsOf(game: Simulation, contest: HudContest): StatReading[] {
  const all = [
    ...bestStat(contest),
    ...rankedCounter(game, contest),
    ...readStats(game, isOnHud, { best: contest.best }),
  ];
  const ranked = contest.rankedBy === 'score' && (contest.figure === 'survival' ? 'time' : (contest.figure ?? 'score'));
  const givesWay = (stat: StatReading, index: number): boolean =>
    all.some(
      ({ name, replaces }, at) =>
        (stat.name !== ranked && replaces?.includes(stat.name) === true) || (name === stat.name && at > index),
    );
  const placed = all
    .filter((stat, index) => !givesWay(stat, index))
    .map((stat) => ({
      ...stat,
      decimals: stat.decimals ?? (stat.format === 'time' && contest.rankedBy === 'time' ? 3 : 0),
      order:
        stat.name === contest.mainStat
          ? FIRST
          : Math.min(
              ...all.filter((other) => other === stat || stat.replaces?.includes(other.name)).map(({ order }) => order),
            ),
    }));
  return placed.sort((a, b) => a.order - b.order);
}

/** Whether it stays where room is short. */
export const isEssential = ({ order }: StatReading): boolean => order <= 10;

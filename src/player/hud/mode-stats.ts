import { uses } from '../../game/list-traits';
import type { Simulation } from '../../game/simulation';
import { ruleOf } from '../../rulesets/resolved-rules';
import type { PlayerHost } from '../host';
import type { HudProps } from './hud-props';
import { piecesPerSecond, type HudState } from './hud-state';
import { levelStats } from './level-stats';
import { latestSplit } from './splits';
import { countStat, type Stat } from './stats';

export type StatsContext = Pick<HudProps, 'rankedBy' | 'best'> & { readonly game: Simulation };

/** What the HUD lists, most important first. It follows from the mode's goal and what it is ranked by. */
export function modeStats(host: PlayerHost, { game, rankedBy, best }: StatsContext, state: HudState): Stat[] {
  const {
    format,
    texts: { stats },
  } = host;
  const count = (label: string, value: number): Stat => countStat(format, label, value);
  const main = (stat: Stat): Stat => ({ ...stat, look: 'main' });
  const left = (rule: string, done: number): number => Math.max(Number(ruleOf(game, rule)) - done, 0);

  const score = count(stats.score, state.score);
  const level = count(stats.level, state.level);
  const lines = count(stats.lines, state.lines);
  const record =
    best === undefined
      ? []
      : [
          {
            label: stats.best,
            value: !best ? '–' : rankedBy === 'time' ? format.time(best.timeMs) : count('', best.score).value,
          },
        ];
  const time = uses(game, 'time-limit')
    ? { label: stats.timeLeft, value: format.time(left('limitMs', state.timeMs), 1) }
    : { label: stats.time, value: format.time(state.timeMs, rankedBy === 'time' ? 3 : 0) };
  const rate = uses(game, 'tally')
    ? { label: stats.pieceRate, value: format.decimal(piecesPerSecond(state.pieces, state.timeMs), 2) }
    : lines;

  const faults = uses(game, 'finesse') ? [count(stats.faults, state.faults)] : [];

  if (state.supplyLeft !== null)
    return levelStats(host, game.systems, state, [count(stats.piecesLeft, state.supplyLeft)]);
  if (uses(game, 'line-goal')) {
    return [
      main(count(stats.linesLeft, left('goalLines', state.lines))),
      time,
      rate,
      ...(splitOf(host, state, best) ?? record),
      ...faults,
    ];
  }
  if (uses(game, 'garbage'))
    return [
      main(count(stats.garbageLeft, left('garbageRows', state.garbageCleared))),
      time,
      rate,
      ...record,
      ...faults,
    ];
  if (uses(game, 'time-limit')) return [main(score), time, rate, level, ...record, ...faults];
  if (!uses(game, 'tally')) return [main(score), ...record, level, lines];
  return rankedBy === 'nothing'
    ? [main(score), lines, time, rate, ...faults]
    : [main(score), level, lines, time, rate, ...record, ...faults];
}

function splitOf({ texts, format }: PlayerHost, { pace }: HudState, best: HudProps['best']): Stat[] | null {
  const split = latestSplit(pace, best?.pace ?? []);
  if (!split) return null;
  const label = texts.stats.split(split.lines);
  if (split.gapMs === null) return [{ label, value: format.time(split.timeMs) }];
  return [
    {
      label,
      value: (split.gapMs < 0 ? '−' : '+') + format.decimal(Math.abs(split.gapMs) / 1000, 3),
      look: split.gapMs < 0 ? 'ahead' : 'behind',
    },
  ];
}

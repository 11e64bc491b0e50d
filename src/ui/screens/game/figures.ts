import { ruleOf } from '../../../modes/support/resolved-rules';
import type { Figure } from '../../parts/stats';
import { piecesPerSecond, type Readings } from '../../play/readings';
import { latestSplit } from '../../play/splits';
import { uses } from '../../state/play-style';
import type { Round } from '../../state/route';
import { texts } from '../../texts/texts';
import { formatDecimal, formatForHud, formatGap, formatTime } from '../../texts/format';
import { levelFigures } from './level-figures';

/** What is played, and the entry to beat. A replay has nothing to beat. */
export type Contest = Pick<Round, 'challenge'> & Partial<Pick<Round, 'best'>>;

/** What the HUD lists, most important first. It follows from the mode's goal and what it is ranked by. */
export function figuresOf({ challenge, best }: Contest, readings: Readings): Figure[] {
  const { stats } = texts;
  const count = (label: string, value: number): Figure => ({ label, value: formatForHud(value) });
  const main = (figure: Figure): Figure => ({ ...figure, look: 'main' });
  const left = (rule: string, done: number): number =>
    Math.max(Number(ruleOf(challenge.resolvedRules, rule)) - done, 0);

  const score = count(stats.score, readings.score);
  const level = count(stats.level, readings.level);
  const lines = count(stats.lines, readings.lines);
  const record =
    best === undefined
      ? []
      : [
          {
            label: stats.best,
            value: !best
              ? '–'
              : challenge.board.rankedBy === 'time'
                ? formatTime(best.timeMs)
                : formatForHud(best.score),
          },
        ];
  const time = uses(challenge, 'time-limit')
    ? { label: stats.timeLeft, value: formatTime(left('limitMs', readings.timeMs), 1) }
    : { label: stats.time, value: formatTime(readings.timeMs, challenge.board.rankedBy === 'time' ? 3 : 0) };
  const rate = uses(challenge, 'tally')
    ? { label: stats.pieceRate, value: formatDecimal(piecesPerSecond(readings.pieces, readings.timeMs), 2) }
    : lines;

  const faults = uses(challenge, 'finesse') ? [count(stats.faults, readings.faults)] : [];

  if (readings.supplyLeft !== null)
    return levelFigures(challenge.resolvedRules.systems, readings, [count(stats.piecesLeft, readings.supplyLeft)]);
  if (uses(challenge, 'line-goal')) {
    return [
      main(count(stats.linesLeft, left('goalLines', readings.lines))),
      time,
      rate,
      ...(splitOf(readings, best) ?? record),
      ...faults,
    ];
  }
  if (uses(challenge, 'garbage'))
    return [
      main(count(stats.garbageLeft, left('garbageRows', readings.garbageCleared))),
      time,
      rate,
      ...record,
      ...faults,
    ];
  if (uses(challenge, 'time-limit')) return [main(score), time, rate, level, ...record, ...faults];
  if (!uses(challenge, 'tally')) return [main(score), ...record, level, lines];
  return challenge.board.rankedBy === 'nothing'
    ? [main(score), lines, time, rate, ...faults]
    : [main(score), level, lines, time, rate, ...record, ...faults];
}

function splitOf({ pace }: Readings, best: Contest['best']): Figure[] | null {
  const split = latestSplit(pace, best?.pace ?? []);
  if (!split) return null;
  const label = texts.stats.split(split.lines);
  if (split.gapMs === null) return [{ label, value: formatTime(split.timeMs) }];
  return [{ label, value: formatGap(split.gapMs), look: split.gapMs < 0 ? 'ahead' : 'behind' }];
}

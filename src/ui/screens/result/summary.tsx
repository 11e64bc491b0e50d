import type { JSX } from 'preact';
import { Finesse, Tally } from '../../../components/records';
import { InputBuffer } from '../../../engine/input-buffer';
import { uses } from '../../../game/list-traits';
import { piecesPerSecond } from '../../../player/hud/hud-state';
import { Stats } from '../../../player/hud/stats';
import { clearPoints } from '../../../rules/points';
import { ruleOf } from '../../../rulesets/resolved-rules';
import type { Outcome } from '../../flows/active-game';
import { formatDecimal, formatNumber, formatTime } from '../../i18n/format';
import { texts } from '../../i18n/texts';
import { PacePlot } from './pace-plot';

function countsOf({ clears, backToBacks, perfectClears, longestCombo }: Tally): [string, number][] {
  const byWorth = clears.toSorted(
    (a, b) =>
      Number(a.spin !== 'none') - Number(b.spin !== 'none') ||
      clearPoints(a.lines, a.spin) - clearPoints(b.lines, b.spin),
  );
  const counts: [string, number][] = [
    ...byWorth.map(({ lines, spin, count }): [string, number] => [texts.clear(lines, spin), count]),
    [texts.game.perfectClear, perfectClears],
    [texts.summary.backToBacks, backToBacks],
    [texts.summary.longestCombo, longestCombo],
  ];
  return counts.filter(([, count]) => count > 0);
}

/** How a game was played: its rates, its clears by kind, and its pace. */
export function Summary({ outcome: { active, result } }: { outcome: Outcome }): JSX.Element {
  const { world, systems } = active.loop.game;
  const tally = world.get(Tally);
  const counts = countsOf(tally);
  const paceOf = ruleOf({ systems }, 'paceOf') as keyof typeof texts.summary.pace | undefined;
  const stats = [
    { label: texts.stats.time, value: formatTime(result.timeMs, 1) },
    { label: texts.summary.pieces, value: formatNumber(tally.pieces) },
    { label: texts.stats.pieceRate, value: formatDecimal(piecesPerSecond(tally.pieces, result.timeMs), 2) },
    {
      label: texts.summary.keysPerPiece,
      value: formatDecimal(world.get(InputBuffer).presses / Math.max(tally.pieces, 1), 2),
    },
    ...(uses({ systems }, 'finesse')
      ? [{ label: texts.stats.faults, value: formatNumber(world.get(Finesse).faults) }]
      : []),
  ];

  return (
    <section class="card quiet summary">
      <h2>{texts.summary.title}</h2>
      <Stats class="rates" stats={stats} />
      <h3 class="caption">{texts.summary.clears}</h3>
      {counts.length === 0 && <p class="note">{texts.summary.noClears}</p>}
      <dl class="clears">
        {counts.map(([label, count]) => (
          <div>
            <dt>{label}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {paceOf && <PacePlot figure={paceOf} run={result} best={active.best} />}
    </section>
  );
}

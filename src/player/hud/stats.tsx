import type { JSX } from 'preact';
import type { StatReading } from '../../engine/presentation/stats';
import { GREY } from '../../geometry/shapes';
import { useHost, type PlayerHost } from '../host';
import { CellArt, useHueLooks } from './cell-art';

/** A figure, ready to be shown. */
export interface Stat {
  readonly label: string;
  readonly value: string;
  readonly look?: 'main' | 'ahead' | 'behind';
}

/** From here on a count is rounded, since it would be too wide for the HUD. */
const ROUNDED_FROM = 1e7;

export function wordStat(
  { texts, format }: PlayerHost,
  { label, value, max, decimals = 0, ...stat }: Pick<StatReading, 'label' | 'value' | 'max' | 'decimals' | 'format'>,
): Stat {
  const worded = (text: string): Stat => ({ label: texts.say(label), value: text });
  if (typeof value !== 'number') return worded(texts.say(value));
  if (stat.format === 'time') return worded(format.time(value, decimals));
  if (stat.format === 'percent') return worded(format.percent(value));
  if (stat.format === 'gap') {
    const seconds = format.decimal(Math.abs(value) / 1000, decimals);
    return { ...worded((value < 0 ? '−' : '+') + seconds), look: value < 0 ? 'ahead' : 'behind' };
  }
  const number = decimals > 0 ? format.decimal(value, decimals) : format.number(value, ROUNDED_FROM);
  return worded(max === undefined ? number : `${number} / ${format.number(max)}`);
}

export function Stats({ stats, class: className }: { stats: readonly Stat[]; class: string }): JSX.Element {
  return (
    <dl class={className}>
      {stats.map(({ label, value, look }) => (
        <div class="stat" data-look={look}>
          <dt class="caption">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The figures of a HUD, the first of them as the main one, and below them its meters. */
export function HudStats({
  stats,
  class: className = 'stats',
}: {
  stats: readonly StatReading[];
  class?: string;
}): JSX.Element {
  const host = useHost();
  const figures = stats.filter(({ max }) => max === undefined).map((stat) => wordStat(host, stat));
  const meters = stats.filter(({ max }) => max !== undefined);
  return (
    <>
      <Stats
        class={className}
        stats={figures.map((stat, index) => (index === 0 && className === 'stats' ? { ...stat, look: 'main' } : stat))}
      />
      {meters.length > 0 && (
        <div class="meters">
          {meters.map((stat) => (
            <Meter stat={stat} />
          ))}
        </div>
      )}
    </>
  );
}

/** A stat that has a `max`, as a bar. One with bands has a length of it in each colour. */
function Meter({ stat }: { stat: StatReading }): JSX.Element {
  const { texts } = useHost();
  const looks = useHueLooks();
  const { label, max = 1, status, remark, bands } = stat;
  const value = Math.min(Math.max(Number(stat.value) || 0, 0), max);
  const lengths = bands?.map(({ upTo, hue }) => ({ upTo, color: looks.at(hue)?.color })) ?? [
    { upTo: max, color: 'var(--accent)' },
  ];
  const band = remark && bands?.find(({ upTo }) => value <= upTo);
  return (
    <div
      class="meter"
      role="meter"
      aria-label={texts.say(label)}
      aria-valuenow={Math.round(value * 10) / 10}
      aria-valuemax={max}
      aria-valuetext={[status, remark].flatMap((words) => (words ? texts.say(words) : [])).join(': ') || undefined}
    >
      <span class="caption">{texts.say(label)}</span>
      {status && (
        <strong>
          {band && <CellArt class="swatch" rows={['#']} lookOf={() => looks[band.hue] ?? looks[GREY]} />}
          {texts.say(status)}
        </strong>
      )}
      <div class="bands">
        {lengths.map(({ upTo, color }, index) => {
          const from = index === 0 ? 0 : lengths[index - 1].upTo;
          const filled = Math.min(Math.max((value - from) / (upTo - from), 0), 1);
          return <i style={{ color, flexGrow: ((upTo - from) / max) * 100, '--filled': filled }} />;
        })}
      </div>
      {remark && <small>{texts.say(remark)}</small>}
    </div>
  );
}

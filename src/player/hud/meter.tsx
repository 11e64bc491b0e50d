import type { JSX } from 'preact';
import type { StatReading } from '../../engine/presentation/stats';
import { GREY } from '../../geometry/shapes';
import { useHost } from '../host';
import { CellArt, useHueLooks } from './cell-art';

/** A stat that has a `max`, as a bar. One with bands has a length of it in each colour. */
export function Meter({ stat }: { stat: StatReading }): JSX.Element {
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

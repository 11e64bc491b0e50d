import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { hueOf } from '../../components/draw-list';
import { BAND_LIMITS, NO_BAND, recordBand } from '../../rules/record-bands';
import { useHost } from '../host';
import { CellArt, useCellLooks } from './cell-art';
import { useHudValue, type HudState } from './hud-state';

/** Where the meter ends, as a share of the best score. */
const FULL_SCALE = 1.25;

/** Says in words and as a bar what the colours of the pieces mean. */
export function RecordMeter({ state, best }: { state: ReadonlySignal<HudState>; best: number }): JSX.Element {
  const { texts } = useHost();
  const lookOfHue = useCellLooks();
  const score = useHudValue(state, 'score');
  const band = recordBand(score, best);
  const share = band === NO_BAND ? 0 : score / best;
  // Rounded up, so that the figure crosses 50, 75 and 100 when the colour does.
  const percent = band === NO_BAND ? 0 : Math.ceil((score * 100) / best);
  const words = band === NO_BAND ? texts.meter.none : texts.meter.bands[band - 1];
  const looks = [0, ...BAND_LIMITS].map((_, index) => lookOfHue(hueOf(0, index + 1)));
  const edges = [0, ...BAND_LIMITS, FULL_SCALE];

  return (
    <div
      class="meter"
      role="meter"
      aria-label={texts.meter.label}
      aria-valuenow={Math.min(percent, 100)}
      aria-valuetext={band === NO_BAND ? words : `${words}: ${texts.meter.share(percent)}`}
    >
      <span class="caption">{texts.meter.label}</span>
      <strong>
        {band !== NO_BAND && <CellArt class="swatch" rows={['#']} lookOf={() => looks[band - 1]} />}
        {words}
      </strong>
      <div class="bands">
        {looks.map(({ color }, index) => {
          const span = edges[index + 1] - edges[index];
          const filled = Math.min(Math.max((share - edges[index]) / span, 0), 1);
          return <i style={{ color, flexGrow: span * 100, '--filled': filled }} />;
        })}
      </div>
      {band !== NO_BAND && <small>{texts.meter.share(percent)}</small>}
    </div>
  );
}

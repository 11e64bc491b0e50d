import type { JSX } from 'preact';
import type { PacePoint } from '../../../components/records';
import { formatNumber, formatTime } from '../../i18n/format';

interface RoundPlotProps {
  readonly caption: string;
  /** One for each player. */
  readonly curves: readonly (readonly PacePoint[])[];
  /** For a legend. */
  readonly names?: readonly string[];
}

export function RoundPlot({ caption, curves, names = [] }: RoundPlotProps): JSX.Element {
  const [endMs, top] = [0, 1].map((axis) => curves.flat().reduce((most, point) => Math.max(most, point[axis]), 1));
  return (
    <figure class="pace">
      <figcaption class="heading">
        <span class="caption">{caption}</span>
        <span class="legend">
          {names.map((name, player) => (
            <span data-player={player}>
              <bdi>{name}</bdi>
            </span>
          ))}
        </span>
      </figcaption>
      <small class="top">{formatNumber(top)}</small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={caption}>
        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
        {curves.map((curve, player) => (
          <polyline
            data-player={player}
            points={curve.map(([ms, value]) => `${(ms / endMs) * 100},${100 - (value / top) * 100}`).join(' ')}
          />
        ))}
      </svg>
      <p class="axis">
        {[0, endMs / 2, endMs].map((ms) => (
          <small>{formatTime(ms, 0)}</small>
        ))}
      </p>
    </figure>
  );
}

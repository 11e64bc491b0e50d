import type { JSX } from 'preact';
import type { PacePoint } from '../../../components/records';
import { TimePlot } from '../../widgets/time-plot';

interface RoundPlotProps {
  readonly caption: string;
  /** One for each player. */
  readonly curves: readonly (readonly PacePoint[])[];
  /** For a legend. */
  readonly names?: readonly string[];
}

export function RoundPlot({ caption, curves, names = [] }: RoundPlotProps): JSX.Element {
  const [endMs, top] = [0, 1].map((axis) => curves.flat().reduce((most, point) => Math.max(most, point[axis]), 1));
  const legend = names.map((name, player) => (
    <span data-player={player}>
      <bdi>{name}</bdi>
    </span>
  ));
  return (
    <TimePlot {...{ caption, legend, top, endMs }}>
      {curves.map((curve, player) => (
        <polyline
          data-player={player}
          points={curve.map(([ms, value]) => `${(ms / endMs) * 100},${100 - (value / top) * 100}`).join(' ')}
        />
      ))}
    </TimePlot>
  );
}

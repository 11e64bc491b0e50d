import type { JSX } from 'preact';
import type { PacePoint } from '../../../components/records';
import type { Score } from '../../../formats/score';
import { texts } from '../../i18n/texts';
import { TimePlot } from '../../widgets/time-plot';

type PacedGame = Pick<Score, 'pace' | 'timeMs'>;

interface PacePlotProps {
  readonly caption: string;
  /** The figure as the game ended. */
  readonly end: number;
  readonly run: PacedGame;
  readonly best: PacedGame | null;
}

/** The game's main figure over time, against that of the best game before it. */
export function PacePlot({ caption, end, run, best }: PacePlotProps): JSX.Element {
  const curveOf = ({ pace, timeMs }: PacedGame, last = pace.at(-1)?.[1] ?? 0): PacePoint[] => [
    [0, 0],
    ...pace,
    [timeMs, last],
  ];
  const [curve, bestCurve] = [curveOf(run, end), best ? curveOf(best) : []];
  const [endMs, top] = [0, 1].map((axis) => Math.max(1, ...[...curve, ...bestCurve].map((point) => point[axis])));
  const path = (points: readonly PacePoint[]): string =>
    points.map(([ms, value]) => `${(ms / endMs) * 100},${100 - (value / top) * 100}`).join(' ');

  const legend = (
    <>
      <span class="own">{texts.summary.title}</span>
      {best && <span class="best">{texts.summary.bestBefore}</span>}
    </>
  );
  return (
    <TimePlot {...{ caption, legend, top, endMs }}>
      <polygon points={`${path(curve)} ${(run.timeMs / endMs) * 100},100`} />
      {best && <polyline class="best" points={path(bestCurve)} />}
      <polyline class="own" points={path(curve)} />
    </TimePlot>
  );
}

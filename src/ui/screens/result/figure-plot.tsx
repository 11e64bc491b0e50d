import type { JSX } from 'preact';
import type { Figure } from '../../../engine/presentation/readings';
import type { Series } from '../../../engine/presentation/stats';
import type { Score } from '../../../formats/saves/score';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { wordStat } from '../../../player/hud/stats';
import { siteHost } from '../../stores/player-host';
import { TimePlot } from '../../widgets/time-plot';

interface FigurePlotProps {
  readonly figure: Figure;
  /** How long the game lasted. */
  readonly timeMs: number;
  readonly best: Score | null;
}

/** It runs from 0 at the start, unless the series says otherwise, to the game's end. */
function curveOf(points: Series, endMs: number, last = points.at(-1)?.[1] ?? 0): Series {
  return [points.find(([ms]) => ms === 0) ?? [0, 0], ...points, [endMs, last]];
}

/** One of a game's figures over time, against that of the best game before it. */
export function FigurePlot({ figure, timeMs, best }: FigurePlotProps): JSX.Element {
  const before = best && new Map(Object.entries({ pace: best.pace, ...best.series })).get(figure.name);
  const [curve, bestCurve] = [curveOf(figure.points, timeMs, figure.value), before ? curveOf(before, best.timeMs) : []];
  const [times, values] = [0, 1].map((axis) => [...curve, ...bestCurve].map((point) => point[axis]));
  const [endMs, bottom, top] = [Math.max(1, ...times), Math.min(0, ...values), Math.max(1, ...values)];
  const path = (points: Series): string =>
    points.map(([ms, value]) => `${(ms / endMs) * 100},${((top - value) / (top - bottom)) * 100}`).join(' ');
  const scale = (bottom < 0 ? [bottom, top] : [top]).map((value) => wordStat(siteHost, { ...figure, value }).value);

  const legend = (
    <>
      <span class="own">{texts.summary.title}</span>
      {before && <span class="best">{texts.summary.bestBefore}</span>}
    </>
  );
  return (
    <TimePlot caption={say(figure.label)} legend={legend} top={scale.join(' … ')} endMs={endMs}>
      <polygon points={path([[0, 0], ...curve, [timeMs, 0]])} />
      {before && <polyline class="best" points={path(bestCurve)} />}
      <polyline class="own" points={path(curve)} />
    </TimePlot>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PastGame } from '../../../formats/saves/past-game';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { formatDate, formatDateTime, formatDecimal, formatNumber, formatTime } from '../../../locales/format';
import { rankingName } from '../../play/mode-words';
import { rankingOfGame } from '../../stores/modes';
import { Choice } from '../../widgets/choice';

const MAX_DOTS = 1000;

interface Measure<Game> {
  readonly label: string;
  /** Null if the game has no such figure. */
  readonly of: (game: Game) => number | null;
  readonly best: (...values: number[]) => number;
  readonly format: (value: number) => string;
}

export const accuracyMeasure = (): Measure<{ readonly accuracy?: number }> => ({
  label: replayTexts.history.accuracy,
  of: ({ accuracy }) => accuracy ?? null,
  best: Math.max,
  format: (percent) => `${formatDecimal(percent, 1)}%`,
});

function measuresOf(sample: PastGame): Measure<PastGame>[] {
  const { stats } = texts;
  const ranking = rankingOfGame(sample);
  return [
    ranking.rankedBy === 'time'
      ? {
          label: stats.time,
          of: ({ status, timeMs }) => (status === 'won' ? timeMs : null),
          best: Math.min,
          format: (ms) => formatTime(ms, 1),
        }
      : {
          label: rankingName(ranking),
          of: ({ score }) => score,
          best: Math.max,
          format: (score) => (ranking.figure === 'survival' ? formatTime(score, 1) : formatNumber(Math.round(score))),
        },
    {
      label: stats.pieceRate,
      of: ({ pieces, timeMs }) => (pieces && timeMs > 0 ? (pieces * 1000) / timeMs : null),
      best: Math.max,
      format: (rate) => formatDecimal(rate, 2),
    },
    {
      label: replayTexts.history.faultRate,
      of: ({ pieces, faults }) => (pieces && faults !== null ? (faults * 100) / pieces : null),
      best: Math.min,
      format: (rate) => formatDecimal(rate, 1),
    },
    accuracyMeasure(),
  ];
}

export function ProgressPlot({ games }: { games: readonly PastGame[] }): JSX.Element | null {
  const played = games.filter(({ kind }) => kind === 'played');
  return played.length > 0 ? <MeasurePlot games={played} offered={measuresOf(played[played.length - 1])} /> : null;
}

interface MeasurePlotProps<Game> {
  /** Newest first. */
  readonly games: readonly Game[];
  readonly offered: readonly Measure<Game>[];
}

/** A dot for each game from the oldest on, and a line for the best so far. */
export function MeasurePlot<Game extends { readonly playedAt: number }>({
  games,
  offered,
}: MeasurePlotProps<Game>): JSX.Element | null {
  const [chosen, setChosen] = useState(0);
  const played = games.toReversed();
  const measures = offered.filter(({ of }) => played.some((game) => of(game) !== null));
  if (measures.length === 0) return null;
  const index = Math.min(chosen, measures.length - 1);
  const { label, of, best, format } = measures[index];

  let record: number | undefined;
  const dots = played
    .flatMap((game) => {
      const value = of(game);
      return value === null ? [] : { value, playedAt: game.playedAt, record: (record = best(record ?? value, value)) };
    })
    .slice(-MAX_DOTS);
  const values = dots.flatMap((dot) => [dot.value, dot.record]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (place: number): number => ((place + 0.5) / dots.length) * 100;
  const y = (value: number): number => (high > low ? 100 - ((value - low) / (high - low)) * 100 : 50);
  const steps = dots.map((dot, place) => `${place ? 'H' : 'M'}${x(place)}${place ? 'V' : ' '}${y(dot.record)}`);
  const [first, last] = [dots[0], dots[dots.length - 1]];
  const summary = replayTexts.history.plot(dots.length, format(last.record));

  return (
    <figure class="progress-plot">
      <figcaption class="heading">
        <Choice
          look="tabs"
          label={replayTexts.history.measure}
          options={measures.map((measure, place) => [place, measure.label])}
          value={index}
          onChange={setChosen}
        />
        <span class="note">{summary}</span>
      </figcaption>
      <div class="scale" aria-hidden="true">
        {(high > low ? [high, (high + low) / 2, low] : [high]).map((value) => (
          <small>{format(value)}</small>
        ))}
      </div>
      <svg role="img" aria-label={`${label}: ${summary}`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
          <path class="record" d={`${steps.join('')}H100`} />
        </svg>
        {dots.map((dot, place) => (
          <circle
            cx={`${x(place)}%`}
            cy={`${y(dot.value)}%`}
            r={dots.length > 100 ? 2 : 4}
            data-record={dot.value === dot.record}
          >
            <title>{`${format(dot.value)} · ${formatDateTime(dot.playedAt)}`}</title>
          </circle>
        ))}
      </svg>
      <p class="axis">
        <small>{formatDate(first.playedAt)}</small>
        <small>{formatDate(last.playedAt)}</small>
      </p>
    </figure>
  );
}

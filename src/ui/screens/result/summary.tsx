import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LinesCleared } from '../../../components/events';
import { readStats } from '../../../engine/presentation/readings';
import type { StatReading } from '../../../engine/presentation/stats';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { Stats, wordStat, type Stat } from '../../../player/hud/stats';
import { attemptIn } from '../../../player/loop/loop-view';
import { plottedFigures } from '../../../runtime/leaderboards/figure';
import { isSupplied } from '../../../runtime/lists/list-traits';
import type { ActiveGame, Outcome } from '../../play/active-game';
import { siteHost } from '../../stores/player-host';
import { FigurePlot } from './figure-plot';

/** The stats that a game's systems show in its result. If one of them fails, there are none. */
export function resultStatsOf({ loop }: ActiveGame): StatReading[] {
  return (
    attemptIn(loop, () => readStats(loop.game, ({ shownIn }) => shownIn !== 'hud'))?.sort(
      (a, b) => a.order - b.order,
    ) ?? []
  );
}

export const isHeadline = ({ group, shownIn }: StatReading): boolean => !group && shownIn !== 'plot';

/** A time is to a tenth of a second, unless it says otherwise. */
export function wordResult(stat: StatReading): Stat {
  return wordStat(siteHost, stat.format === 'time' ? { ...stat, decimals: stat.decimals ?? 1 } : stat);
}

/** How a game was played: its figures, its lists of counts, and its plots. */
export function Summary({ outcome: { active, result } }: { outcome: Outcome }): JSX.Element | null {
  const stats = useMemo(() => resultStatsOf(active), [active]);
  // In a game that clears something other than rows, their counts would only say that there were none.
  const hasRows = isSupplied(active.loop.game, LinesCleared);
  const headings = [
    ...new Set(stats.flatMap(({ group, value }) => (group && (hasRows || value !== 0) ? say(group) : []))),
  ];
  const figures = useMemo(
    () => attemptIn(active.loop, () => plottedFigures(active.loop.game, active.leaderboard)) ?? [],
    [active],
  );
  if (stats.length + figures.length === 0) return null;

  return (
    <section class="card quiet summary">
      <h2>{texts.summary.title}</h2>
      <Stats class="rates" stats={stats.filter(isHeadline).map(wordResult)} />
      {headings.map((heading) => (
        <Group
          heading={heading}
          stats={stats.filter(({ group, value }) => group && say(group) === heading && value !== 0)}
        />
      ))}
      {figures.map((figure) => (
        <FigurePlot figure={figure} timeMs={result.timeMs} best={active.best} />
      ))}
    </section>
  );
}

function Group({ heading, stats }: { heading: string; stats: readonly StatReading[] }): JSX.Element {
  return (
    <>
      <h3 class="caption">{heading}</h3>
      {stats.length === 0 && <p class="note">{texts.summary.none}</p>}
      <dl class="clears">
        {stats.map(wordResult).map(({ label, value }) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

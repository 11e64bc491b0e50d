import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isSame } from '../../formats/reading/is-same';
import type { Seating } from '../../formats/replay/seating';
import { TEAMS } from '../../geometry/tables/match-limits';
import type { SeatView } from '../../runtime/match/match-world';
import { useHost } from '../host';
import { wordStat } from '../hud/stats';
import { attemptIn, type LoopView } from '../loop/loop-view';

/** A board's place in its match. */
export interface Placing extends Pick<Seating, 'team' | 'handicap'> {
  readonly name: string;
  readonly wins: number;
  /** A word beside the name, such as that its player is away. */
  readonly note?: string;
}

/** By its name, so that no colour has to tell the sides apart. */
export function TeamBadge({ team }: { team?: string }): JSX.Element | null {
  const { texts } = useHost();
  return team ? (
    <bdi class="team" role="img" aria-label={texts.match.team(team)} data-team={TEAMS.indexOf(team.toUpperCase())}>
      {team}
    </bdi>
  ) : null;
}

export function Standing({
  board: { name, note, wins, team, handicap },
  needed,
}: {
  board: Placing;
  needed: number;
}): JSX.Element {
  const { texts } = useHost();
  return (
    <span class="standing">
      <span class="who">
        <TeamBadge team={team} />
        <bdi>{name}</bdi>
      </span>
      {note && <small>{note}</small>}
      {handicap && <small class="handicap">{texts.match.handicap(handicap)}</small>}
      <span class="pips">
        {Array.from({ length: needed }, (_, index) => (
          <i data-won={index < wins} />
        ))}
      </span>
    </span>
  );
}

/** What the match's own systems show at a seat. */
export function SeatStats({ stats = [] }: { stats?: SeatView['stats'] }): JSX.Element {
  const host = useHost();
  return (
    <span class="seat-stats">
      {stats.map((stat) => {
        const { label, value } = wordStat(host, stat);
        return <small>{`${label} ${value}`}</small>;
      })}
    </span>
  );
}

const REFRESH_MS = 50;

/** What a match shows at its seats, and the function that a frame calls to keep that fresh. */
export function useSeatViews(view: LoopView, read: () => readonly SeatView[]): [readonly SeatView[], () => void] {
  const views = useSignal<readonly SeatView[]>([]);
  const latest = useRef({ view, read, atMs: 0 });
  Object.assign(latest.current, { view, read });
  const refresh = (): void => {
    const { current } = latest;
    if (current.view.isRunning && performance.now() < current.atMs + REFRESH_MS) return;
    current.atMs = performance.now();
    const next = attemptIn(current.view, current.read) ?? [];
    if (!isSame(next, views.peek())) views.value = next;
  };
  return [views.value, refresh];
}

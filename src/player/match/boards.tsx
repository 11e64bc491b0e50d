import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Progress } from '../../components/progress';
import { AttackSent } from '../../components/versus';
import { eventsOf } from '../../engine/event';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { usualMatchMode } from '../../runtime/blocks/options';
import type { SeatView } from '../../runtime/match/match-world';
import type { GameDisplay } from '../game-display';
import { HostContext, useHost } from '../host';
import type { Controls } from '../input/controls';
import type { Devices } from '../input/devices';
import type { LoopView, TimedEvent } from '../loop/loop-view';
import { Player } from '../player';
import { Crowd } from './crowd';
import { flyAttack } from './fly-attack';
import { describeTerms, wayToWin } from './match-words';
import { Standing, SeatStats, useSeatViews, type Placing } from './standing';

export interface BoardProps extends Placing {
  readonly view: LoopView;
  /** For a board that someone here plays. */
  readonly controls?: Controls;
  readonly devices?: Devices;
}

interface BoardsProps {
  /** By seat. */
  readonly boards: readonly BoardProps[];
  readonly seatViews: () => readonly SeatView[];
  /** The seat that comes first, if none is played here. */
  readonly first?: number;
  readonly displays: readonly GameDisplay[];
  readonly needed: number;
  readonly isDrawn?: boolean;
  readonly isInert?: boolean;
  /** What the key for a restart does. Without it, that pauses. */
  readonly restart?: () => void;
  readonly pauseLabel?: string;
  /** Told which of more than two boards is large now. */
  readonly onChoose?: (index: number) => void;
}

/** Two wells side by side, with the garbage that passes between them. Of more, those that are played here are large. */
export function Boards({
  boards,
  seatViews,
  first = 0,
  displays,
  needed,
  isDrawn,
  isInert,
  restart,
  pauseLabel,
  onChoose,
}: BoardsProps): JSX.Element {
  const { texts, appearance } = useHost();
  const root = useRef<HTMLDivElement>(null);
  const played = [...boards.keys()].filter((seat) => boards[seat].controls);
  const own = played.at(0) ?? first;
  const seats = boards.map((_, step) => (own + step) % boards.length);
  const [{ picked, wasOut }, setPick] = useState({ picked: own, wasOut: false });
  const [views, refreshViews] = useSeatViews(boards[own].view, seatViews);
  const isCrowd = boards.length > 2;
  const isOut = (seat: number): boolean => boards[seat].view.phase.value === 'over' && boards[seat].view.isRunning;
  // Whoever still plays keeps their own board in sight. A watcher is moved on from one who is out, to their team if they can be.
  const canChoose = played.length === 0 || (played.length === 1 && boards[own].view.phase.value === 'over');
  const stillIn = seats.filter((seat) => !isOut(seat));
  const heir = stillIn.find((seat) => boards[seat].team === boards[own].team) ?? stillIn.at(0) ?? own;
  const chosen = !canChoose ? own : isOut(picked) && !wasOut ? heir : picked;
  const pick = (seat: number): void => setPick({ picked: seat, wasOut: isOut(seat) });
  useLayoutEffect(() => {
    if (isCrowd) pick(chosen);
    onChoose?.(chosen);
  }, [chosen]);

  const large = !isCrowd ? seats : played.length > 1 ? played : [chosen];
  const afterFrame = (from: number, events: readonly TimedEvent[]): void => {
    const to = views.at(from)?.target ?? null;
    const lines = eventsOf(events, AttackSent).reduce((sum, sent) => sum + sent.lines, 0);
    const isSeen = to !== null && (large.includes(from) || large.includes(to)) && appearance.peek().effects !== 'off';
    if (lines > 0 && isSeen && root.current)
      flyAttack(root.current, from, to, lines, Number(paramValueOf(boards[from].view.game, 'travelMs')) || 0);
    refreshViews();
  };
  const latest = useRef(afterFrame);
  latest.current = afterFrame;

  return (
    <div ref={root} class="boards" data-equals={played.length > 1} data-crowd={isCrowd} inert={isInert}>
      <p class="terms">{describeTerms(texts, boards[0].view.game, needed)}</p>
      {large.map((seat, index) => (
        <LargeBoard
          key={boards[seat].view}
          {...{ seat, needed, restart, pauseLabel }}
          board={boards[seat]}
          isSilent={!boards[seat].controls && index > 0}
          display={displays[index]}
          onFrame={(events) => latest.current(seat, events)}
        >
          <SeatStats stats={views.at(seat)?.stats} />
          {isCrowd && large.length > 1 && (
            <small class="aiming">{texts.match.aimsAt(boards[views.at(seat)?.target ?? seat].name)}</small>
          )}
        </LargeBoard>
      ))}
      {isCrowd && (
        <Crowd
          {...{ boards, views, large, needed, afterFrame }}
          small={seats.filter((seat) => !large.includes(seat))}
          onChoose={canChoose ? pick : undefined}
          controls={played.length === 1 ? boards[own].controls : undefined}
        />
      )}
      {isDrawn && <p class="draw-banner">{texts.match.draw}</p>}
    </div>
  );
}

interface LargeBoardProps extends Pick<BoardsProps, 'needed' | 'restart' | 'pauseLabel'> {
  readonly board: BoardProps;
  readonly display: GameDisplay;
  readonly isSilent: boolean;
  readonly seat: number;
  readonly onFrame: (events: readonly TimedEvent[]) => void;
  /** Beside its name. */
  readonly children: ComponentChildren;
}

function LargeBoard({
  board,
  display,
  needed,
  isSilent,
  restart,
  pauseLabel,
  seat,
  onFrame,
  children,
}: LargeBoardProps): JSX.Element {
  const { name, wins, view, controls, devices } = board;
  const outer = useHost();
  const host = useMemo(() => ({ ...outer, devices: devices ?? outer.devices }), []);
  const score = useSignal('');
  const isByScore = useMemo(() => wayToWin(view.game) === 'score', []);
  const afterFrame = (events: readonly TimedEvent[]): void => {
    if (isByScore) score.value = host.format.number(view.game.world.get(Progress).score);
    onFrame(events);
  };
  return (
    <section class="board" aria-label={name} data-seat={seat}>
      <h2 aria-label={host.texts.match.standing(name, wins, needed)}>
        <Standing {...{ board, needed }} />
        {children}
        <b class="deciding-score">{score}</b>
      </h2>
      <HostContext.Provider value={host}>
        <Player
          {...{ view, display, controls, isSilent, afterFrame, pauseLabel }}
          mainStat={usualMatchMode().mainStat}
          commands={
            controls && view.phase.value !== 'over' ? { restart: restart ?? (() => view.pause('player')) } : undefined
          }
          // A screen reader would otherwise find two of everything. The heading still says how the match stands.
          attributes={{ 'aria-hidden': isSilent }}
        />
      </HostContext.Provider>
    </section>
  );
}

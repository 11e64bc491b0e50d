import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Progress } from '../../components/progress';
import { AttackSent } from '../../components/versus';
import { eventsOf } from '../../engine/event';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { usualMatchMode } from '../../runtime/blocks/options';
import type { GameDisplay } from '../game-display';
import { HostContext, useHost } from '../host';
import type { Controls } from '../input/controls';
import type { Devices } from '../input/devices';
import type { LoopView, TimedEvent } from '../loop/loop-view';
import { Player } from '../player';
import { describeTerms, wayToWin } from './match-words';
import { SmallBoard } from './small-board';

const SHORTEST_MS = 250;
const LONGEST_MS = 900;

/** Sends the number of lines in an arc from one board's well to the other's gauge. */
function flyAttack(root: HTMLElement | null, from: number, lines: number, travelMs: number): void {
  const [well, gauge] = [root?.querySelectorAll('.well')[from], root?.querySelectorAll('.gauge')[1 - from]];
  if (!root || !well || !gauge) return;
  const [area, start, end] = [root, well, gauge].map((element) => element.getBoundingClientRect());
  const [x0, y0] = [start.x + start.width / 2, start.bottom - start.height / 4];
  const [x1, y1] = [end.x + end.width / 2, end.bottom - end.width];
  const at = (x: number, y: number): string => `${x - area.x} ${y - area.y}`;

  const bolt = Object.assign(document.createElement('b'), { className: 'bolt', textContent: String(lines) });
  bolt.ariaHidden = 'true';
  bolt.style.setProperty('--lines', String(Math.min(lines, 10)));
  bolt.style.offsetPath = `path("M${at(x0, y0)}Q${at((x0 + x1) / 2, y0 - start.height / 2)} ${at(x1, y1)}")`;
  root.append(bolt);
  const duration = Math.min(Math.max(travelMs, SHORTEST_MS), LONGEST_MS);
  // Not `scale`, which would scale the path too.
  const flight = bolt.animate(
    { offsetDistance: ['0%', '100%'], transform: ['scale(1.3)', 'scale(0.7)'] },
    { duration, easing: 'ease-in' },
  );
  flight.onfinish = flight.oncancel = () => bolt.remove();
}

export interface BoardProps {
  readonly name: string;
  readonly wins: number;
  /** A word beside the name, such as that its player is away. */
  readonly note?: string;
  readonly view: LoopView;
  /** For a board that someone here plays. */
  readonly controls?: Controls;
  readonly devices?: Devices;
}

interface BoardsProps {
  readonly boards: readonly BoardProps[];
  readonly displays: readonly GameDisplay[];
  readonly needed: number;
  readonly isDrawn?: boolean;
  readonly isInert?: boolean;
  /** What the key for a restart does. Without it, that pauses. */
  readonly restart?: () => void;
  /** Told which of more than two boards is large now. */
  readonly onChoose?: (index: number) => void;
}

/** Two wells side by side, with the garbage that passes between them. Of more, one is large and the others small. */
export function Boards({ boards, displays, needed, isDrawn, isInert, restart, onChoose }: BoardsProps): JSX.Element {
  const { texts, appearance } = useHost();
  const root = useRef<HTMLDivElement>(null);
  const [{ picked, wasOut }, setPick] = useState({ picked: 0, wasOut: false });
  const isCrowd = boards.length > 2;
  const isOut = ({ view }: BoardProps): boolean => view.phase.value === 'over' && view.isRunning;
  // Whoever still plays keeps their own board in sight. A watcher is moved on from one who is out.
  const canChoose = !boards[0].controls || boards[0].view.phase.value === 'over';
  const firstIn = Math.max(
    boards.findIndex((board) => !isOut(board)),
    0,
  );
  const chosen = !canChoose ? 0 : isOut(boards[picked]) && !wasOut ? firstIn : picked;
  const pick = (index: number): void => setPick({ picked: index, wasOut: isOut(boards[index]) });
  useLayoutEffect(() => {
    if (isCrowd) pick(chosen);
    onChoose?.(chosen);
  }, [chosen]);
  const Small = canChoose ? 'button' : 'div';
  const large = isCrowd ? [boards[chosen]] : boards;
  const fly = (from: number) => (lines: number, ms: number) =>
    appearance.peek().effects === 'off' || flyAttack(root.current, from, lines, ms);
  return (
    <div
      ref={root}
      class="boards"
      data-equals={boards.every(({ controls }) => controls)}
      data-crowd={isCrowd}
      inert={isInert}
    >
      <p class="terms">{describeTerms(texts, boards[0].view.game, needed)}</p>
      {large.map((board, index) => (
        <LargeBoard
          key={board.view}
          {...{ board, needed, restart }}
          isSilent={!board.controls && index > 0}
          display={displays[index]}
          onSent={fly(index)}
        />
      ))}
      {isCrowd && (
        <div class="crowd" data-count={boards.length - 1}>
          {boards.map(
            (board, index) =>
              index !== chosen && (
                <Small key={board.view} onClick={() => canChoose && pick(index)}>
                  <Standing {...{ board, needed }} />
                  <SmallBoard view={board.view} />
                </Small>
              ),
          )}
        </div>
      )}
      {isDrawn && <p class="draw-banner">{texts.match.draw}</p>}
    </div>
  );
}

function Standing({ board: { name, note, wins }, needed }: { board: BoardProps; needed: number }): JSX.Element {
  return (
    <span class="standing">
      <bdi>{name}</bdi>
      {note && <small>{note}</small>}
      <span class="pips">
        {Array.from({ length: needed }, (_, index) => (
          <i data-won={index < wins} />
        ))}
      </span>
    </span>
  );
}

interface LargeBoardProps extends Pick<BoardsProps, 'needed' | 'restart'> {
  readonly board: BoardProps;
  readonly display: GameDisplay;
  readonly isSilent: boolean;
  readonly onSent: (lines: number, travelMs: number) => unknown;
}

function LargeBoard({ board, display, needed, isSilent, restart, onSent }: LargeBoardProps): JSX.Element {
  const { name, wins, view, controls, devices } = board;
  const outer = useHost();
  const host = useMemo(() => ({ ...outer, devices: devices ?? outer.devices }), []);
  const score = useSignal('');
  const isByScore = useMemo(() => wayToWin(view.game) === 'score', []);
  const afterFrame = (events: readonly TimedEvent[]): void => {
    if (isByScore) score.value = host.format.number(view.game.world.get(Progress).score);
    const lines = eventsOf(events, AttackSent).reduce((sum, sent) => sum + sent.lines, 0);
    if (lines > 0) onSent(lines, Number(paramValueOf(view.game, 'travelMs')) || 0);
  };
  return (
    <section class="board" aria-label={name}>
      <h2 aria-label={host.texts.match.standing(name, wins, needed)}>
        <Standing {...{ board, needed }} />
        <b class="deciding-score">{score}</b>
      </h2>
      <HostContext.Provider value={host}>
        <Player
          {...{ view, display, controls, isSilent, afterFrame }}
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

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { AttackSent } from '../../../components/versus';
import { eventsOf } from '../../../engine/event';
import { usualMatchMode } from '../../../game/options';
import type { GameDisplay } from '../../../player/game-display';
import { HostContext } from '../../../player/host';
import type { Controls } from '../../../player/input/controls';
import type { Devices } from '../../../player/input/devices';
import type { TimedEvent } from '../../../player/loop/game-loop';
import type { LoopView } from '../../../player/loop/loop-view';
import { Player } from '../../../player/player';
import { ruleOf } from '../../../rulesets/resolved-rules';
import { matchTexts } from '../../i18n/match-texts';
import { siteHost } from '../../stores/player-host';
import { flyAttack } from './fly-attack';
import { SmallBoard } from './small-board';

export interface BoardProps {
  readonly name: string;
  readonly wins: number;
  /** A word beside the name, such as that its player is away. */
  readonly note?: string;
  readonly view: LoopView;
  /** For a board that someone here plays. */
  readonly controls?: Controls;
  readonly devices?: Devices;
  readonly isSilent?: boolean;
}

interface BoardsProps {
  readonly boards: readonly BoardProps[];
  readonly displays: readonly GameDisplay[];
  readonly needed: number;
  readonly isInert?: boolean;
  /** Told which of more than two boards is large now. */
  readonly onChoose?: (index: number) => void;
}

/** Two wells side by side, with the garbage that passes between them. Of more, one is large and the others small. */
export function Boards({ boards, displays, needed, isInert, onChoose }: BoardsProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState(0);
  useLayoutEffect(() => onChoose?.(chosen), [chosen]);
  const isCrowd = boards.length > 2;
  const large = isCrowd ? [boards[chosen]] : boards;
  // Whoever still plays keeps their own board in sight.
  const canChoose = !boards[0].controls || boards[0].view.phase.value === 'over';
  return (
    <div
      ref={root}
      class="boards"
      data-equals={boards.every(({ controls }) => controls)}
      data-crowd={isCrowd}
      inert={isInert}
    >
      {large.map((board, index) => (
        <Board
          key={board.view}
          {...{ board, needed }}
          display={displays[index]}
          onSent={(lines, ms) => flyAttack(root.current, index, lines, ms)}
        />
      ))}
      {isCrowd && (
        <div class="crowd" data-count={boards.length - 1}>
          {boards.map(
            (board, index) =>
              index !== chosen && (
                <button key={board.view} type="button" inert={!canChoose} onClick={() => setChosen(index)}>
                  <Standing {...{ board, needed }} />
                  <SmallBoard view={board.view} />
                </button>
              ),
          )}
        </div>
      )}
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

interface LargeBoardProps {
  readonly board: BoardProps;
  readonly display: GameDisplay;
  readonly needed: number;
  readonly onSent: (lines: number, travelMs: number) => void;
}

function Board({ board, display, needed, onSent }: LargeBoardProps): JSX.Element {
  const { name, wins, view, controls, devices, isSilent } = board;
  const host = useMemo(() => ({ ...siteHost, devices: devices ?? siteHost.devices }), []);

  const afterFrame = (events: readonly TimedEvent[]): void => {
    const lines = eventsOf(events, AttackSent).reduce((sum, sent) => sum + sent.lines, 0);
    if (lines > 0) onSent(lines, Number(ruleOf(view.game, 'travelMs')) || 0);
  };
  return (
    <section class="board" aria-label={name}>
      <h2 aria-label={matchTexts.standing(name, wins, needed)}>
        <Standing {...{ board, needed }} />
      </h2>
      <HostContext.Provider value={host}>
        <Player
          {...{ view, display, controls, isSilent, afterFrame }}
          mainStat={usualMatchMode().mainStat}
          commands={controls && view.phase.value !== 'over' ? { restart: () => view.pause('player') } : undefined}
          // A screen reader would otherwise find two of everything. The heading still says how the match stands.
          attributes={{ 'aria-hidden': isSilent }}
        />
      </HostContext.Provider>
    </section>
  );
}

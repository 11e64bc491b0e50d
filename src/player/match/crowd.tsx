import type { JSX } from 'preact';
import { AIM_AT_ACTION, FIRST_SEAT } from '../../components/versus';
import { isAccepted } from '../../engine/input-buffer';
import type { SeatView } from '../../runtime/match/match-world';
import { useHost } from '../host';
import { Controls } from '../input/controls';
import type { LoopView, TimedEvent } from '../loop/loop-view';
import { SmallBoard } from './small-board';
import { Standing, SeatStats, type Placing } from './standing';

interface CrowdProps {
  readonly boards: readonly (Placing & { readonly view: LoopView })[];
  readonly views: readonly SeatView[];
  /** The seats to show, and those of the large boards, whose targets and attackers are marked. */
  readonly small: readonly number[];
  readonly large: readonly number[];
  readonly needed: number;
  /** For a watcher, who may make a board large. */
  readonly onChoose?: (seat: number) => void;
  /** For a player, who may aim at it. */
  readonly controls?: Controls;
  readonly afterFrame?: (seat: number, events: readonly TimedEvent[]) => void;
}

/** The small boards of a match. */
export function Crowd({
  boards,
  views,
  small,
  large,
  needed,
  onChoose,
  controls,
  afterFrame,
}: CrowdProps): JSX.Element {
  const { texts } = useHost();
  const Small = onChoose ? 'button' : 'div';
  const canAim = !onChoose && controls && isAccepted(controls.loop.game.world, AIM_AT_ACTION);
  const aimAt = (seat: number, event: PointerEvent): void => {
    event.preventDefault();
    controls?.loop.send(AIM_AT_ACTION, FIRST_SEAT + seat, event.timeStamp);
  };
  return (
    <div class="crowd" data-count={small.length} data-aims={canAim}>
      {small.map((seat) => {
        const [board, { target = null, stats } = {}] = [boards[seat], views.at(seat) as Partial<SeatView> | undefined];
        const isTarget = large.some((other) => views.at(other)?.target === seat);
        const isAttacker = target !== null && large.includes(target) && !board.view.game.isOver();
        return (
          <Small
            key={board.view}
            data-seat={seat}
            data-target={isTarget}
            onClick={() => onChoose?.(seat)}
            onPointerDown={canAim ? (event: PointerEvent) => aimAt(seat, event) : undefined}
          >
            <Standing {...{ board, needed }} />
            <span class="small-well">
              <SmallBoard view={board.view} afterFrame={(events) => afterFrame?.(seat, events)} />
              <span class="aims">
                {isAttacker && (
                  <i class="attacker" role="img" aria-label={texts.match.attacker} title={texts.match.attacker} />
                )}
                {isTarget && <i class="target" role="img" aria-label={texts.match.target} title={texts.match.target} />}
              </span>
            </span>
            <SeatStats stats={stats} />
          </Small>
        );
      })}
    </div>
  );
}

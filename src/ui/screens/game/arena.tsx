import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { ruleOf } from '../../../modes/support/resolved-rules';
import { HEADROOM, WellView } from '../../parts/well-view';
import { useCallout } from '../../play/callouts';
import { takeReadings } from '../../play/readings';
import type { TimedEvent } from '../../play/session';
import { useFrames, type Show } from '../../play/use-frames';
import type { Stage } from '../../stage/stage';
import { uses } from '../../state/play-style';
import { CalloutView } from './callout-view';
import type { Contest } from './figures';
import { Countdown, Figures, HoldTray, NextTray, useReading } from './hud';
import { RecordMeter } from './record-meter';

interface ArenaProps extends Contest {
  readonly show: Show;
  readonly stage: Stage;
  /** The score whose passing is celebrated. */
  readonly record?: number;
  readonly afterFrame?: (events: readonly TimedEvent[]) => void;
  /** What lies over the well, and what stands under the queue. */
  readonly overWell?: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The record that colours the pieces. In a replay it is the one of its day. */
const recordOf = ({ game }: Show): number => Number(ruleOf(game, 'bestScore') ?? 0);

/** The well with its trays and figures, for a game that is played or watched. */
export function Arena({
  show,
  stage,
  challenge,
  best,
  record,
  afterFrame,
  overWell,
  aside,
  children,
}: ArenaProps): JSX.Element {
  const { well } = challenge.resolvedRules;
  const readings = useSignal(takeReadings(show));
  const [callout, callOut] = useCallout();

  useFrames(
    show,
    stage,
    (events) => {
      readings.value = takeReadings(show);
      callOut(events);
      afterFrame?.(events);
    },
    { record },
  );

  return (
    <div
      class="arena-slot"
      data-status={show.game.world.clock.status}
      data-danger={useReading(readings, 'inDanger')}
      style={{ '--level': useReading(readings, 'level'), '--columns': well.width, '--rows': well.height + HEADROOM }}
    >
      <div class="arena">
        <div class="table">
          <div class="side before">
            {uses(challenge, 'hold') && <HoldTray readings={readings} />}
            <CalloutView callout={callout} />
            <Figures contest={{ challenge, best }} readings={readings} />
            {uses(challenge, 'record-color') && <RecordMeter readings={readings} best={recordOf(show)} />}
          </div>
          <WellView stage={stage} well={well}>
            {overWell}
            <Countdown readings={readings} />
          </WellView>
          <div class="side after">
            <NextTray readings={readings} />
            <div class="hints">{aside}</div>
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { DrawList } from '../../../components/draw-list';
import { ruleOf } from '../../../modes/support/ruleset';
import { HEADROOM, WellView } from '../../parts/well-view';
import { calloutOf, type Callout } from '../../play/callouts';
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
  readonly afterFrame?: (events: readonly TimedEvent[]) => void;
  /** What lies over the well, and what stands under the queue. */
  readonly overWell?: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The record that colours the pieces. In a replay it is the one of its day. */
const recordOf = ({ game }: Show): number => Number(ruleOf(game.ruleset, 'bestScore') ?? 0);

/** The well with its trays and figures, for a game that is played or watched. */
export function Arena({
  show,
  stage,
  challenge,
  best,
  afterFrame,
  overWell,
  aside,
  children,
}: ArenaProps): JSX.Element {
  const { well } = challenge.ruleset;
  const readings = useSignal(takeReadings(show, show.game.world.get(DrawList)));
  const callout = useSignal<Callout | null>(null);

  useFrames(show, stage, (events, list) => {
    readings.value = takeReadings(show, list);
    callout.value = calloutOf(events) ?? callout.peek();
    afterFrame?.(events);
  });

  return (
    <div
      class="arena-slot"
      data-danger={useReading(readings, 'inDanger')}
      style={{ '--columns': well.width, '--rows': well.height + HEADROOM }}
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
            <aside class="hints">{aside}</aside>
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}

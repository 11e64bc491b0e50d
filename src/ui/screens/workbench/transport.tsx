import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EventType } from '../../../engine/event';
import { Button } from '../../parts/button';
import { Choice } from '../../parts/choice';
import type { Session } from '../../play/session';
import { benchTexts } from '../../texts/bench-texts';
import { formatNumber } from '../../texts/format';

const SPEEDS = [1, 0.5, 0.25, 0.1];

/** The longer step: up to the next of some event. */
export interface Turn {
  readonly label: string;
  readonly event: EventType;
}

/** Pause, steps and slow motion. */
export function Transport({
  session,
  turn,
  onRestart,
}: {
  session: Session;
  turn: Turn;
  onRestart: () => void;
}): JSX.Element {
  const [speed, setSpeed] = useState(1);
  const phase = session.phase.value;
  useLayoutEffect(() => {
    session.speed = speed;
  }, [session, speed]);
  return (
    <div class="transport">
      <div class="tools" data-row>
        <Button
          label={phase === 'paused' ? benchTexts.resume : benchTexts.pause}
          isPrimary={phase === 'paused'}
          isIdle={phase === 'over'}
          onPress={() => session.togglePause()}
        />
        <Button label={benchTexts.stepTick} isIdle={phase === 'over'} onPress={() => session.stepUntil(() => true)} />
        <Button
          label={turn.label}
          isIdle={phase === 'over'}
          onPress={() => session.stepUntil((events) => events.some(({ name }) => name === turn.event.name))}
        />
        <Button label={benchTexts.restart} isPrimary={phase === 'over'} onPress={onRestart} />
      </div>
      <Choice<number>
        look="tabs"
        label={benchTexts.speed}
        options={SPEEDS.map((each) => [each, `${formatNumber(each)}×`])}
        value={speed}
        onChange={setSpeed}
      />
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DrawList } from '../../../components/draw-list';
import { deviceInUse } from '../../devices/device-in-use';
import { useGestures } from '../../devices/use-gestures';
import { usePlayDevices } from '../../devices/use-play-devices';
import { KeyGuide } from '../../parts/key-guide';
import { showsTouchButtons, TouchButtons } from '../../parts/touch-buttons';
import { HEADROOM, WellView } from '../../parts/well-view';
import { calloutOf, type Callout } from '../../play/callouts';
import { takeReadings } from '../../play/readings';
import { useFrames } from '../../play/use-frames';
import { finishGame } from '../../state/finish-game';
import { actionsOf, uses } from '../../state/play-style';
import type { Round } from '../../state/route';
import { startGame } from '../../state/start-game';
import { texts } from '../../texts/en';
import { CalloutView } from './callout-view';
import { Countdown, Figures, HoldTray, NextTray, useReading } from './hud';
import { PauseMenu } from './pause-menu';
import { RecordMeter } from './record-meter';

function endingOf({ session, challenge }: Round): string {
  if (session.game.world.clock.status === 'lost') return texts.game.over;
  return uses(challenge, 'time-limit') ? texts.game.timeUp : texts.game.finished;
}

export function GameScreen({ round }: { round: Round }): JSX.Element {
  const { session, controls, stage, challenge } = round;
  const { well } = challenge.ruleset;
  const phase = session.phase.value;
  const actions = actionsOf(challenge);
  const arena = useRef<HTMLDivElement>(null);
  const readings = useSignal(takeReadings(session, session.game.world.get(DrawList)));
  const callout = useSignal<Callout | null>(null);

  useGestures(arena, controls);
  usePlayDevices(controls, {
    togglePause: () => session.togglePause(),
    restart: () => void startGame(challenge.style),
  });
  useFrames(session, stage, (events, list) => {
    readings.value = takeReadings(session, list);
    callout.value = calloutOf(events) ?? callout.peek();
  });
  useLayoutEffect(
    () =>
      session.phase.subscribe((next) => {
        if (next === 'over') void finishGame(round);
      }),
    [round],
  );

  return (
    <main
      class="game"
      data-phase={phase}
      data-danger={useReading(readings, 'inDanger')}
      style={{ '--columns': well.width, '--rows': well.height + HEADROOM }}
    >
      <div ref={arena} class="playground" inert={phase === 'paused'}>
        <div class="arena-slot">
          <div class="arena">
            <div class="table">
              <div class="side before">
                {actions.includes('hold') && <HoldTray readings={readings} />}
                <CalloutView callout={callout} />
                <Figures round={round} readings={readings} />
                {uses(challenge, 'record-color') && <RecordMeter readings={readings} best={round.best?.score ?? 0} />}
              </div>
              <WellView stage={stage} well={well}>
                <Countdown readings={readings} />
                {phase === 'over' && (
                  <p class="banner" role="alert">
                    {endingOf(round)}
                  </p>
                )}
              </WellView>
              <div class="side after">
                <NextTray readings={readings} />
                <aside class="hints">
                  {deviceInUse.value !== 'touch' && <KeyGuide actions={actions} device={deviceInUse.value} />}
                </aside>
              </div>
              <button
                type="button"
                class="pause-button"
                aria-label={texts.commands.pause}
                onClick={() => session.pause('player')}
              />
            </div>
          </div>
        </div>
        {showsTouchButtons() && <TouchButtons controls={controls} actions={actions} />}
      </div>
      {phase === 'paused' && <PauseMenu round={round} />}
    </main>
  );
}

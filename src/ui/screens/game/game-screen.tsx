import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { KeyGuide } from '../../parts/key-guide';
import { HEADROOM, WellView } from '../../parts/well-view';
import { calloutOf, type Callout } from '../../play/callouts';
import { areSame, takeReadings } from '../../play/readings';
import { useFrames } from '../../play/use-frames';
import { finishGame } from '../../state/finish-game';
import type { Round } from '../../state/route';
import { texts } from '../../texts/en';
import { CalloutView } from './callout-view';
import { Hud } from './hud';
import { PauseMenu } from './pause-menu';
import { useDevices } from './use-devices';

export function GameScreen({ round }: { round: Round }): JSX.Element {
  const { session, stage, challenge } = round;
  const { game } = session;
  const { well } = game.ruleset;
  const phase = session.phase.value;
  const readings = useSignal(takeReadings(game.world, game.draw()));
  const inDanger = useComputed(() => readings.value.inDanger).value;
  const callout = useSignal<Callout | null>(null);

  useDevices(round);
  useFrames(session, stage, (events, list) => {
    const latest = takeReadings(game.world, list);
    if (!areSame(latest, readings.peek())) readings.value = latest;
    if (events.length > 0) callout.value = calloutOf(events) ?? callout.peek();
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
      data-danger={inDanger}
      style={{ '--columns': well.width, '--rows': well.height + HEADROOM }}
    >
      <div class="arena" inert={phase === 'paused'}>
        <div class="table">
          <WellView stage={stage} well={well}>
            {phase === 'over' && (
              <p class="banner" role="alert">
                {texts.game.over}
              </p>
            )}
          </WellView>
          <Hud round={round} readings={readings} />
          <CalloutView callout={callout} />
          <aside class="hints">
            <KeyGuide challenge={challenge} />
          </aside>
          <button
            type="button"
            class="pause-button"
            aria-label={texts.commands.pause}
            onClick={() => session.pause('player')}
          />
        </div>
      </div>
      {phase === 'paused' && <PauseMenu round={round} />}
    </main>
  );
}

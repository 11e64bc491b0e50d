import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Well } from '../../../components/resources';
import { moveCells } from '../../../entities/cell';
import { handlingOf } from '../../../formats/settings';
import { createLiveGame } from '../../../game/game';
import { ACTIONS } from '../../../rules/actions';
import { useGestures } from '../../devices/use-gestures';
import { usePlayDevices } from '../../devices/use-play-devices';
import { Button } from '../../parts/button';
import { pauseShortcut } from '../../parts/keys';
import { showsTouchButtons, TouchButtons } from '../../parts/touch-buttons';
import { WellView } from '../../parts/well-view';
import { Controls } from '../../play/controls';
import { useStage } from '../../play/load-stage';
import { Session } from '../../play/session';
import { useFrames } from '../../play/use-frames';
import type { Stage } from '../../stage/stage';
import { settings } from '../../state/saves';
import { settingsTexts } from '../../texts/settings-texts';

const HEIGHT = 12;

/** A small well that plays with the settings as they are now. */
export function TryOut(): JSX.Element {
  const stage = useStage();
  return <section class="card quiet try-out">{stage && <LiveWell stage={stage} />}</section>;
}

function LiveWell({ stage }: { stage: Stage }): JSX.Element {
  const handling = handlingOf(settings.value);
  const { ghost } = settings.value;
  // The seed is fixed, so the picture holds still while a slider moves.
  const controls = useMemo(() => {
    const session = new Session(createLiveGame({ mode: 'zen', seed: 3, rules: { height: HEIGHT, ghost }, handling }));
    session.pause('player');
    return new Controls(session);
  }, [ghost, ...Object.values(handling)]);
  const { session } = controls;
  const isTrying = session.phase.value === 'playing';
  const area = useRef<HTMLDivElement>(null);
  useFrames(session, stage);
  useGestures(area, controls);

  return (
    <>
      <div ref={area} class="playground" data-trying={isTrying} onClick={() => session.resume()}>
        <WellView stage={stage} well={session.game.world.get(Well)} />
        {showsTouchButtons() && <TouchButtons controls={controls} actions={ACTIONS} />}
      </div>
      {isTrying && <Trying controls={controls} />}
      <Button
        label={isTrying ? settingsTexts.stopTrying : settingsTexts.tryOut}
        shortcut={isTrying ? pauseShortcut() : undefined}
        isPrimary={!isTrying}
        onPress={() => (isTrying ? session.pause('player') : session.resume())}
      />
    </>
  );
}

/** While it is on the page, the keyboard and gamepad play in the well. Touching any setting gives them back. */
function Trying({ controls }: { controls: Controls }): null {
  const stop = (): void => controls.session.pause('player');
  usePlayDevices(controls, { togglePause: stop, restart: () => moveCells(controls.session.game.world, () => null) });
  useLayoutEffect(() => {
    const stopIfOutside = ({ target }: Event): void => {
      if (!(target as Element).closest('.try-out')) stop();
    };
    document.querySelector('.try-out .playground')?.scrollIntoView({ block: 'nearest' });
    const listening = new AbortController();
    for (const type of ['focusin', 'pointerdown'])
      document.addEventListener(type, stopIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [controls]);
  return null;
}

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { moveCells } from '../../../entities/cell';
import { handlingOf } from '../../../formats/settings/settings';
import { settingsTexts } from '../../../locales/en/settings-screen';
import type { GameDisplay } from '../../../player/game-display';
import { Controls } from '../../../player/input/controls';
import { GameLoop } from '../../../player/loop/game-loop';
import { Player } from '../../../player/player';
import { createTryOutGame } from '../../../runtime/blocks/sample-games';
import { useModeAdapter } from '../../play/game-adapter';
import { devices } from '../../stores/player-host';
import { settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { pauseShortcut } from '../../widgets/shortcut';

/** A small well that plays with the settings as they are now. */
export function TryOut(): JSX.Element {
  const adapter = useModeAdapter();
  return <section class="card quiet try-out">{adapter && <LiveWell display={adapter.display} />}</section>;
}

function LiveWell({ display }: { display: GameDisplay }): JSX.Element {
  const handling = handlingOf(settings.value);
  const { ghost } = settings.value;
  const controls = useMemo(() => {
    const loop = new GameLoop(createTryOutGame(handling, ghost));
    loop.pause('player');
    return new Controls(loop);
  }, [ghost, ...Object.values(handling)]);
  const { loop } = controls;
  const isTrying = loop.phase.value === 'playing';
  const commands = { restart: (): void => moveCells(loop.game.world, () => null) };

  // Touching any setting gives the keyboard and the gamepad back.
  useLayoutEffect(() => {
    if (!isTrying) return undefined;
    const stopIfOutside = ({ target }: Event): void => {
      if (!(target as Element).closest('.try-out')) loop.pause('player');
    };
    document.querySelector('.try-out .playground')?.scrollIntoView({ block: 'nearest' });
    const listening = new AbortController();
    for (const type of ['focusin', 'pointerdown'])
      document.addEventListener(type, stopIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [loop, isTrying]);

  return (
    <>
      <Player
        {...{ display, controls }}
        view={loop}
        layout="bare"
        commands={isTrying ? commands : undefined}
        attributes={{ onClick: () => loop.resume() }}
      />
      <Button
        label={isTrying ? settingsTexts.stopTrying : settingsTexts.tryOut}
        shortcut={isTrying ? pauseShortcut(devices.inUse.value) : undefined}
        isPrimary={!isTrying}
        onPress={() => (isTrying ? loop.pause('player') : loop.resume())}
      />
    </>
  );
}

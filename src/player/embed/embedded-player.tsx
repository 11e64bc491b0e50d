import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameDisplay } from '../game-display';
import { HostContext, type PlayerHost } from '../host';
import { TileDefinition } from '../hud/cell-art';
import { Icon } from '../hud/icon';
import type { Showing } from './showing';

interface EmbeddedPlayerProps {
  readonly host: PlayerHost;
  readonly displays: readonly GameDisplay[];
  readonly showing: ReadonlySignal<Showing>;
  readonly restart: () => void;
  /** Resumes, or after the end restarts. */
  readonly proceed: () => void;
}

/** A player with nothing around it but a cover for when it stands still. */
export function EmbeddedPlayer({
  host,
  displays,
  showing: { value: showing },
  restart,
  proceed,
}: EmbeddedPlayerProps): JSX.Element {
  const loop = showing.loop.value;
  const phase = loop.phase.value;
  const { cover } = host.texts;
  const { effects, isHighContrast } = host.appearance.value;
  const isOver = phase === 'over' && showing.isOver();
  const label = isOver ? cover.again : loop.game.world.clock.timeMs > 0 ? cover.resume : cover.start;

  return (
    <HostContext.Provider value={host}>
      <div
        class="cellfall"
        data-device={host.devices.inUse.value}
        data-effects={effects}
        data-motion={effects === 'off' ? 'reduced' : 'full'}
        data-contrast={isHighContrast ? 'high' : 'normal'}
      >
        <TileDefinition />
        <showing.View key={showing} {...{ displays, restart }} />
        {(phase === 'paused' || isOver || showing.isHeld?.value) && (
          <div class="cover" data-phase={isOver ? 'over' : 'paused'} onClick={proceed}>
            {loop.failure.value && (
              <p class="warning" role="alert">
                {loop.failure.value.message}
              </p>
            )}
            <span class="button primary" role="button">
              <Icon name="play" />
              {label}
            </span>
          </div>
        )}
      </div>
    </HostContext.Provider>
  );
}

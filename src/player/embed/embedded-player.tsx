import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Mode } from '../../rulesets/mode';
import type { GameDisplay } from '../game-display';
import { HostContext, type PlayerHost } from '../host';
import { TileDefinition } from '../hud/cell-art';
import { Icon } from '../hud/icon';
import type { Controls } from '../input/controls';
import type { GameLoop } from '../loop/game-loop';
import { Player } from '../player';

interface EmbeddedPlayerProps {
  readonly host: PlayerHost;
  readonly display: GameDisplay;
  readonly controls: ReadonlySignal<Controls<GameLoop>>;
  readonly rankedBy: Mode['rankedBy'];
  readonly mainStat?: string;
  readonly hint?: string;
  readonly restart: () => void;
  /** Resumes, or after the end restarts. */
  readonly proceed: () => void;
}

/** A player with nothing around it but a cover for when it stands still. */
export function EmbeddedPlayer({
  host,
  controls: { value: controls },
  restart,
  proceed,
  ...shown
}: EmbeddedPlayerProps): JSX.Element {
  const { loop } = controls;
  const phase = loop.phase.value;
  const { cover } = host.texts;
  const { effects, isHighContrast } = host.appearance.value;
  const label = phase === 'over' ? cover.again : loop.game.world.clock.timeMs > 0 ? cover.resume : cover.start;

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
        <Player
          {...shown}
          view={loop}
          controls={controls}
          commands={{ restart }}
          attributes={{ inert: phase === 'paused' }}
        />
        {(phase === 'paused' || phase === 'over') && (
          <div class="cover" data-phase={phase} onClick={proceed}>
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

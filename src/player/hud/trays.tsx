import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useHost } from '../host';
import { countOf } from '../loop/ui-events';
import { useHudValue, type HudState } from './hud-state';
import { TrayPieceArt } from './piece-art';

// The HUD's state changes every frame. Each part here picks out its own values, and renders only when those change.

interface TrayProps {
  readonly state: ReadonlySignal<HudState>;
}

export function NextTray({ state }: TrayProps): JSX.Element | null {
  const { texts } = useHost();
  const next = useHudValue(state, 'next');
  const looks = useHudValue(state, 'looks');
  if (next.length === 0) return null;
  return (
    <section class="tray next" aria-label={texts.game.next}>
      <h2 class="caption">{texts.game.next}</h2>
      {next.map((piece) => (
        <div class="berth">
          <TrayPieceArt piece={piece} looks={looks} />
        </div>
      ))}
    </section>
  );
}

export function HoldTray({ state }: TrayProps): JSX.Element | null {
  const name = useHost().labels.nameOf('hold');
  const hold = useHudValue(state, 'hold');
  const looks = useHudValue(state, 'looks');
  if (!hold) return null;
  const { piece, isUsed } = hold;
  return (
    <section class="tray hold" aria-label={name} data-used={isUsed}>
      <h2 class="caption">{name}</h2>
      <div class="berth">{piece && <TrayPieceArt key={piece.letter} piece={piece} looks={looks} />}</div>
    </section>
  );
}

/** Over a well that several share: each player's trays above their part of it, and their number on their piece and its ghost. */
export function Lanes({ state }: TrayProps): JSX.Element | null {
  const { texts } = useHost();
  const lanes = useHudValue(state, 'lanes');
  const looks = useHudValue(state, 'looks');
  if (lanes.length === 0) return null;
  return (
    <>
      <div class="lanes">
        {lanes.map(({ hold, next }, player) => (
          <div class="lane" role="group" aria-label={texts.match.player(player + 1)}>
            <b>{player + 1}</b>
            {hold && (
              <div class="held" data-used={hold.isUsed}>
                {hold.piece && <TrayPieceArt piece={hold.piece} looks={looks} />}
              </div>
            )}
            {next.map((piece) => (
              <div>
                <TrayPieceArt piece={piece} looks={looks} />
              </div>
            ))}
          </div>
        ))}
      </div>
      <Tags state={state} />
    </>
  );
}

function Tags({ state }: TrayProps): JSX.Element {
  return (
    <div class="tags" aria-hidden="true">
      {useHudValue(state, 'tags').map(({ x, y, player, isGhost }) => (
        <b data-ghost={isGhost} style={{ '--x': x, '--y': y }}>
          {player + 1}
        </b>
      ))}
    </div>
  );
}

export function Countdown({ state }: TrayProps): JSX.Element | null {
  const count = useComputed(() => countOf(state.value.countdownLeftMs)).value;
  return count > 0 ? (
    <p key={count} class="countdown" role="timer">
      {count}
    </p>
  ) : null;
}

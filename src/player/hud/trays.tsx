import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useHost } from '../host';
import { countOf } from '../loop/ui-events';
import { useHudValue, type HudState } from './hud-state';
import { PieceArt } from './piece-art';

// The HUD's state changes every frame. Each part here picks out its own values, and renders only when those change.

interface TrayProps {
  readonly state: ReadonlySignal<HudState>;
}

export function NextTray({ state }: TrayProps): JSX.Element | null {
  const { texts } = useHost();
  const next = useHudValue(state, 'next');
  const band = useHudValue(state, 'previewBand');
  if (next === '') return null;
  return (
    <section class="tray next" aria-label={texts.game.next}>
      <h2 class="caption">{texts.game.next}</h2>
      {Array.from(next, (letter) => (
        <div class="berth">
          <PieceArt letter={letter} band={band} />
        </div>
      ))}
    </section>
  );
}

export function HoldTray({ state }: TrayProps): JSX.Element | null {
  const { texts } = useHost();
  const isUsed = useHudValue(state, 'holdIsUsed');
  const hasHold = useHudValue(state, 'hasHold');
  const held = useHudValue(state, 'held');
  const band = useHudValue(state, 'previewBand');
  if (!hasHold) return null;
  return (
    <section class="tray hold" aria-label={texts.commands.hold} data-used={isUsed}>
      <h2 class="caption">{texts.commands.hold}</h2>
      <div class="berth">{held && <PieceArt key={held} letter={held} band={band} />}</div>
    </section>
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

import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PieceArt } from '../../art/piece-art';
import { Stats } from '../../parts/stats';
import { countOf } from '../../play/alarms';
import type { Readings } from '../../play/readings';
import { texts } from '../../texts/texts';
import { figuresOf, type Contest } from './figures';

// Readings change every frame. Each part here picks out its own, and renders only when those change.

interface HudProps {
  readonly readings: ReadonlySignal<Readings>;
}

export function useReading<Name extends keyof Readings>(
  readings: ReadonlySignal<Readings>,
  name: Name,
): Readings[Name] {
  return useComputed(() => readings.value[name]).value;
}

export function Figures({ contest, readings }: HudProps & { contest: Contest }): JSX.Element {
  return <Stats class="stats" figures={figuresOf(contest, readings.value)} />;
}

export function NextTray({ readings }: HudProps): JSX.Element | null {
  const next = useReading(readings, 'next');
  const band = useReading(readings, 'previewBand');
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

export function HoldTray({ readings }: HudProps): JSX.Element {
  const held = useReading(readings, 'held');
  const band = useReading(readings, 'previewBand');
  return (
    <section class="tray hold" aria-label={texts.commands.hold} data-used={useReading(readings, 'holdIsUsed')}>
      <h2 class="caption">{texts.commands.hold}</h2>
      <div class="berth">{held && <PieceArt key={held} letter={held} band={band} />}</div>
    </section>
  );
}

export function Countdown({ readings }: HudProps): JSX.Element | null {
  const count = useComputed(() => countOf(readings.value.countdownLeftMs)).value;
  return count > 0 ? (
    <p key={count} class="countdown" role="timer">
      {count}
    </p>
  ) : null;
}

import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { deviceInUse } from '../../devices/device-in-use';
import { keyLabel, padLabel } from '../../devices/input-labels';
import { usePlayDevices } from '../../devices/use-play-devices';
import { Keys } from '../../parts/keys';
import { benchTexts } from '../../texts/bench-texts';
import type { Bench } from './bench';
import { Transport, type Turn } from './transport';

interface BenchFrameProps {
  readonly bench: Bench;
  readonly turn: Turn;
  readonly onRestart: () => void;
  readonly area?: RefObject<HTMLDivElement | null>;
  readonly children: ComponentChildren;
}

const SHARE_IN_SIGHT = 0.4;

export function focusWell(): void {
  document.querySelector<HTMLElement>('.bench-game .playground')?.focus({ preventScroll: true });
}

/** After a change by mouse, the keys should play again at once. A change by keyboard keeps its place. */
export function refocusAfterMouse({ detail, target }: MouseEvent): void {
  const control = (target as Element).closest('button, [type=radio], [type=range]');
  if (detail > 0 && control && !control.closest('.dialog')) focusWell();
}

/** Around the picture of either game: the keys while it has the focus, a system's failure, and the transport. */
export function BenchFrame({ bench, turn, onRestart, area, children }: BenchFrameProps): JSX.Element {
  const { session } = bench;
  const phase = session.phase.value;
  const [hasKeys, setHasKeys] = useState(false);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(focusWell, []);
  // On a phone the list is below the game, which must not play on unseen.
  useLayoutEffect(() => {
    const pauseIfGone = (entries: IntersectionObserverEntry[]): void => {
      if (entries[entries.length - 1].intersectionRatio < SHARE_IN_SIGHT) session.pause('away');
    };
    const observer = new IntersectionObserver(pauseIfGone, { threshold: SHARE_IN_SIGHT });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [session]);
  return (
    <section ref={frame} class="bench-game" data-phase={phase}>
      <div
        ref={area}
        class="playground"
        tabIndex={0}
        role="application"
        aria-label={benchTexts.game}
        data-playing={hasKeys && phase === 'playing'}
        onFocus={() => setHasKeys(true)}
        onBlur={() => setHasKeys(false)}
      >
        {children}
      </div>
      {hasKeys && <Steered bench={bench} onRestart={onRestart} />}
      {session.failure.value ? (
        <p class="surprise failure" role="alert">
          {session.failure.value}
        </p>
      ) : (
        <KeyHint hasKeys={hasKeys} />
      )}
      <Transport session={session} turn={turn} onRestart={onRestart} />
    </section>
  );
}

/** While it is on the page, the keyboard and gamepad play. Escape and Start hand them to the controls below. */
function Steered({
  bench: { session, controls, coach },
  onRestart,
}: Pick<BenchFrameProps, 'bench' | 'onRestart'>): null {
  usePlayDevices(controls, {
    togglePause: () => session.togglePause(),
    restart: onRestart,
    coach,
    leave: () => document.querySelector<HTMLElement>('.transport button')?.focus(),
  });
  useLayoutEffect(() => () => controls.releaseAll(performance.now()), [controls]);
  return null;
}

function KeyHint({ hasKeys }: { hasKeys: boolean }): JSX.Element | null {
  if (deviceInUse.value === 'touch') return null;
  const isPad = deviceInUse.value === 'gamepad';
  return (
    <p class="steering">
      {hasKeys && benchTexts.keysPlay}
      <Keys labels={[isPad ? padLabel('b9') : keyLabel(hasKeys ? 'Escape' : 'Enter')]} />
      {hasKeys ? benchTexts.keysLeave : benchTexts.keysEnter}
    </p>
  );
}

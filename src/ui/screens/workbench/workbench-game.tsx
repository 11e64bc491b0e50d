import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { workbenchTexts } from '../../../locales/en/workbench';
import { reasonOf } from '../../../locales/reason';
import { Keys } from '../../../player/hud/keys';
import type { GameLoop } from '../../../player/loop/game-loop';
import { Player } from '../../../player/player';
import type { Ranking } from '../../../runtime/leaderboards/ranking';
import { devices, labels } from '../../stores/player-host';
import { Transport } from './transport';
import type { WorkbenchSession } from './workbench-session';

interface WorkbenchGameProps {
  readonly session: WorkbenchSession;
  readonly onRestart: () => void;
  readonly ranking?: Ranking;
  readonly overStage?: ComponentChildren;
  /** Below the game. */
  readonly children?: ComponentChildren;
}

const SHARE_IN_SIGHT = 0.75;

export function focusWell(): void {
  document.querySelector<HTMLElement>('.workbench-game .playground')?.focus({ preventScroll: true });
}

/** From further down a narrow page, where the game has paused. */
export function returnToWell(loop: GameLoop): void {
  document.querySelector('.workbench-game')?.scrollIntoView();
  focusWell();
  loop.resume();
}

/** After a change by mouse, the keys should play again at once. A change by keyboard keeps its place. */
export function refocusAfterMouse({ detail, target }: MouseEvent): void {
  const control = (target as Element).closest('button, [type=radio], [type=range]');
  if (detail > 0 && control && !control.closest('.dialog, .drawing-grid, .rule-editor')) focusWell();
}

/** The game, which has the keys while it has the focus, a system's failure, and the transport. */
export function WorkbenchGame({ session, onRestart, ranking, overStage, children }: WorkbenchGameProps): JSX.Element {
  const { adapter, loop, controls, coach } = session;
  const phase = loop.phase.value;
  const [hasKeys, setHasKeys] = useState(false);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(focusWell, []);
  // On a phone the list is below the well, which must not play on unseen.
  useLayoutEffect(() => {
    const pauseIfGone = (entries: IntersectionObserverEntry[]): void => {
      if (entries[entries.length - 1].intersectionRatio < SHARE_IN_SIGHT) loop.pause('away');
    };
    const observer = new IntersectionObserver(pauseIfGone, { threshold: SHARE_IN_SIGHT });
    if (frame.current?.firstElementChild) observer.observe(frame.current.firstElementChild);
    return () => observer.disconnect();
  }, [loop]);
  // Escape and Start hand the keys to the controls below.
  const commands = {
    restart: onRestart,
    leave: (): void => document.querySelector<HTMLElement>('.transport button')?.focus(),
  };

  return (
    <section ref={frame} class="workbench-game" data-playing={hasKeys && phase === 'playing'}>
      <Player
        {...{ controls, coach, overStage }}
        display={adapter.display}
        view={loop}
        rankedBy={ranking?.rankedBy}
        figure={ranking?.figure}
        layout="compact"
        commands={hasKeys ? commands : undefined}
        afterFrame={(events) => session.note(events)}
        attributes={{
          tabIndex: 0,
          role: 'application',
          'aria-label': workbenchTexts.game,
          onFocus: () => setHasKeys(true),
          onBlur: () => setHasKeys(false),
        }}
      />
      {children}
      {loop.failure.value ? (
        <p class="caution failure" role="alert">
          {reasonOf(loop.failure.value)}
        </p>
      ) : (
        <KeyHint hasKeys={hasKeys} />
      )}
      <Transport loop={loop} adapter={adapter} onRestart={onRestart} />
    </section>
  );
}

function KeyHint({ hasKeys }: { hasKeys: boolean }): JSX.Element | null {
  if (devices.inUse.value === 'touch') return null;
  const isPad = devices.inUse.value === 'gamepad';
  return (
    <p class="steering">
      {hasKeys && workbenchTexts.keysPlay}
      <Keys labels={[isPad ? labels.button('b9') : labels.key(hasKeys ? 'Escape' : 'Enter')]} />
      {hasKeys ? workbenchTexts.keysLeave : workbenchTexts.keysEnter}
    </p>
  );
}

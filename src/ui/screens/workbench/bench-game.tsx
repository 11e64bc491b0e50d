import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DrawList } from '../../../components/draw-list';
import { ACTIONS } from '../../../rules/actions';
import type { Square } from '../../../rules/shapes';
import { deviceInUse } from '../../devices/device-in-use';
import { keyLabel, padLabel } from '../../devices/input-labels';
import { useGestures } from '../../devices/use-gestures';
import { usePlayDevices } from '../../devices/use-play-devices';
import { Keys } from '../../parts/keys';
import { Stats } from '../../parts/stats';
import { showsTouchButtons, TouchButtons } from '../../parts/touch-buttons';
import { HEADROOM, WellView } from '../../parts/well-view';
import { useCallout } from '../../play/callouts';
import { takeReadings, type Readings } from '../../play/readings';
import { useFrames } from '../../play/use-frames';
import type { Stage } from '../../stage/stage';
import { texts } from '../../texts/texts';
import { benchTexts } from '../../texts/bench-texts';
import { formatNumber, formatTime } from '../../texts/format';
import { AdviceView } from '../game/advice-view';
import { CalloutView } from '../game/callout-view';
import { HoldTray, NextTray } from '../game/hud';
import type { Bench } from './bench';
import { draft } from './draft';
import { Transport } from './transport';

interface BenchGameProps {
  readonly bench: Bench;
  readonly stage: Stage;
  readonly picked: Square | null;
  readonly onPick: (square: Square) => void;
  readonly onRestart: () => void;
}

export function focusWell(): void {
  document.querySelector<HTMLElement>('.bench-game .playground')?.focus({ preventScroll: true });
}

export function BenchGame({ bench, stage, picked, onPick, onRestart }: BenchGameProps): JSX.Element {
  const { session, controls } = bench;
  const { world, ruleset } = session.game;
  const phase = session.phase.value;
  const area = useRef<HTMLDivElement>(null);
  const [hasKeys, setHasKeys] = useState(false);
  const readings = useSignal(takeReadings(session, world.get(DrawList)));
  const [callout, callOut] = useCallout();
  useGestures(area, controls);
  useFrames(session, stage, (events, list) => {
    readings.value = takeReadings(session, list);
    callOut(events);
    bench.note(events);
  });
  useLayoutEffect(focusWell, []);

  const pick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, bottom, width } = (currentTarget as Element).getBoundingClientRect();
    const cellPx = width / ruleset.well.width;
    onPick({ x: Math.floor((clientX - left) / cellPx), y: Math.floor((bottom - clientY) / cellPx) });
  };

  return (
    <section
      class="bench-game"
      data-phase={phase}
      style={{ '--columns': ruleset.well.width, '--rows': ruleset.well.height + HEADROOM }}
    >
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
        <div class="bench-table">
          <WellView stage={stage} well={ruleset.well}>
            <AdviceView coach={bench.coach} />
            <div class="picker" onClick={pick}>
              {picked && <i style={{ '--x': picked.x, '--y': picked.y }} />}
            </div>
            {phase === 'over' && (
              <p class="banner">{world.clock.status === 'won' ? benchTexts.won : texts.game.over}</p>
            )}
          </WellView>
          <div class="bench-side">
            {draft.value.systems.some(({ name, off }) => name === 'hold' && !off) && <HoldTray readings={readings} />}
            <NextTray readings={readings} />
            <Figures readings={readings} />
          </div>
          <CalloutView callout={callout} />
        </div>
        {showsTouchButtons() && <TouchButtons controls={controls} actions={ACTIONS} />}
      </div>
      {hasKeys && <Steered bench={bench} onRestart={onRestart} />}
      {session.failure.value ? (
        <p class="surprise failure" role="alert">
          {session.failure.value}
        </p>
      ) : (
        <KeyHint hasKeys={hasKeys} />
      )}
      <Transport session={session} onRestart={onRestart} />
    </section>
  );
}

function Figures({ readings }: { readings: ReadonlySignal<Readings> }): JSX.Element {
  const { score, lines, level, timeMs } = readings.value;
  const counts = [
    [texts.stats.score, score],
    [texts.stats.lines, lines],
    [texts.stats.level, level],
  ] as const;
  const figures = counts.map(([label, value]) => ({ label, value: formatNumber(value) }));
  return <Stats class="bench-figures" figures={[...figures, { label: texts.stats.time, value: formatTime(timeMs) }]} />;
}

/** While it is on the page, the keyboard and gamepad play. Escape and Start hand them to the controls below. */
function Steered({
  bench: { session, controls, coach },
  onRestart,
}: Pick<BenchGameProps, 'bench' | 'onRestart'>): null {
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

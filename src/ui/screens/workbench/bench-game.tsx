import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PieceSpawned } from '../../../components/events';
import { Well } from '../../../components/resources';
import { ACTIONS } from '../../../rules/actions';
import type { Square } from '../../../rules/shapes';
import { useGestures } from '../../devices/use-gestures';
import { Stats } from '../../parts/stats';
import { showsTouchButtons, TouchButtons } from '../../parts/touch-buttons';
import { WellView } from '../../parts/well-view';
import { useCallout } from '../../play/callouts';
import { takeReadings, type Readings } from '../../play/readings';
import { useFrames } from '../../play/use-frames';
import type { Stage } from '../../stage/stage';
import { texts } from '../../texts/texts';
import { benchTexts } from '../../texts/bench-texts';
import { formatForHud, formatTime } from '../../texts/format';
import { AdviceView } from '../game/advice-view';
import { CalloutView } from '../game/callout-view';
import { HoldTray, NextTray } from '../game/hud';
import type { Bench } from './bench';
import { draft } from './draft';
import { BenchFrame } from './bench-frame';

interface BenchGameProps {
  readonly bench: Bench;
  readonly stage: Stage;
  readonly picked: Square | null;
  readonly onPick: (square: Square) => void;
  readonly onRestart: () => void;
}

export function BenchGame({ bench, stage, picked, onPick, onRestart }: BenchGameProps): JSX.Element {
  const { session, controls } = bench;
  const { world } = session.game;
  const well = world.get(Well);
  const phase = session.phase.value;
  const area = useRef<HTMLDivElement>(null);

  const readings = useSignal(takeReadings(session));
  const [callout, callOut] = useCallout();
  useGestures(area, controls);
  useFrames(session, stage, (events) => {
    readings.value = takeReadings(session);
    callOut(events);
    bench.note(events);
  });

  const pick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, bottom, width } = (currentTarget as Element).getBoundingClientRect();
    const cellPx = width / well.width;
    onPick({ x: Math.floor((clientX - left) / cellPx), y: Math.floor((bottom - clientY) / cellPx) });
  };

  return (
    <BenchFrame
      bench={bench}
      turn={{ label: benchTexts.stepPiece, event: PieceSpawned }}
      onRestart={onRestart}
      area={area}
    >
      <div class="bench-table">
        <WellView stage={stage} well={well}>
          {bench.coach && <AdviceView coach={bench.coach} />}
          <div class="picker" onClick={pick}>
            {picked && <i style={{ '--x': picked.x, '--y': picked.y }} />}
          </div>
          {phase === 'over' && <p class="banner">{world.clock.status === 'won' ? benchTexts.won : texts.game.over}</p>}
        </WellView>
        <div class="bench-side">
          {draft.value.systems.some(({ name, off }) => name === 'hold' && !off) && <HoldTray readings={readings} />}
          <NextTray readings={readings} />
          <Figures readings={readings} />
        </div>
        <CalloutView callout={callout} />
      </div>
      {showsTouchButtons() && <TouchButtons controls={controls} actions={ACTIONS} />}
    </BenchFrame>
  );
}

function Figures({ readings }: { readings: ReadonlySignal<Readings> }): JSX.Element {
  const { score, lines, level, timeMs } = readings.value;
  const counts = [
    [texts.stats.score, score],
    [texts.stats.lines, lines],
    [texts.stats.level, level],
  ] as const;
  const figures = counts.map(([label, value]) => ({ label, value: formatForHud(value) }));
  return <Stats class="bench-figures" figures={[...figures, { label: texts.stats.time, value: formatTime(timeMs) }]} />;
}

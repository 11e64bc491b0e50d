import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { QUAD } from '../../../geometry/tables/points';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { formatNumber, formatTime } from '../../../locales/format';
import type { GameAdapter } from '../../play/game-adapter';
import { IconButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { takeArrows } from '../../widgets/focus';
import { SPEEDS, type Playhead } from './playhead';

/** After a click, Space should pause, and not press that button again. */
export function refocusTimeline({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('button'))
    document.querySelector<HTMLElement>('.scrubber input')?.focus({ preventScroll: true });
}

export function transportKeys(playhead: Playhead): Record<string, () => void> {
  const changeSpeed = (step: number): void =>
    playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed.value) + step] ?? playhead.speed.value);
  return {
    Space: () => playhead.togglePause(),
    Enter: () => playhead.togglePause(),
    Comma: () => playhead.stepPiece(-1),
    Period: () => playhead.stepPiece(1),
    Minus: () => changeSpeed(-1),
    Equal: () => changeSpeed(1),
    Home: () => playhead.seek(0),
    End: () => playhead.seek(playhead.endMs),
  };
}

/** The timeline, and the buttons that move along it. */
export function ReplayTransport({ playhead, steps }: { playhead: Playhead; steps: GameAdapter['steps'] }): JSX.Element {
  const words = replayTexts.steps[steps];
  const isPlaying = playhead.loop.phase.value === 'playing';
  const piece = useComputed(
    () => playhead.timeline.starts.findLastIndex((ms) => ms <= playhead.timeMs.value) + 1,
  ).value;
  return (
    <>
      <Scrubber playhead={playhead} note={words.count(piece, playhead.timeline.starts.length)} />
      <div class="tools" data-row>
        <IconButton icon="back" label={words.back} shortcut="Comma" onPress={() => playhead.stepPiece(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? texts.commands.pause : replayTexts.play}
          shortcut="Space"
          onPress={() => playhead.togglePause()}
        />
        <IconButton icon="forward" label={words.forward} shortcut="Period" onPress={() => playhead.stepPiece(1)} />
      </div>
      <Choice
        look="tabs"
        label={replayTexts.speed}
        options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
        value={playhead.speed.value}
        onChange={(speed) => playhead.setSpeed(speed)}
      />
    </>
  );
}

/** The marks fall on this many places, so that a long game has no more of them to draw than a short one. */
const PLACES = 600;

/** The timeline, with a mark at each clear that is taller for more lines. On it, ← and → step by piece. */
function Scrubber({ playhead, note }: { playhead: Playhead; note: string }): JSX.Element {
  const { endMs, timeline } = playhead;
  const timeMs = playhead.timeMs.value;
  const reachedMs = playhead.reachedMs.value;
  const slider = useRef<HTMLInputElement>(null);

  const marks = useMemo(() => {
    const pathOf = (areQuads: boolean): string => {
      const clears = timeline.clears.filter(({ lines }) => lines >= QUAD === areQuads);
      const strokes = clears.map(
        (clear) => `M${Math.round((clear.timeMs / endMs) * PLACES)} 5v-${1 + Math.min(clear.lines, QUAD)}`,
      );
      return [...new Set(strokes)].join('');
    };
    return (
      <svg viewBox={`0 0 ${PLACES} 5`} preserveAspectRatio="none" aria-hidden="true">
        <path d={pathOf(false)} />
        <path class="quads" d={pathOf(true)} />
      </svg>
    );
  }, [playhead]);

  useLayoutEffect(() => {
    slider.current?.focus({ preventScroll: true });
    return takeArrows(slider.current, { left: () => playhead.stepPiece(-1), right: () => playhead.stepPiece(1) });
  }, [playhead]);

  return (
    <div class="scrubber">
      {marks}
      <div class="number">
        <input
          ref={slider}
          type="range"
          aria-label={replayTexts.timeline}
          aria-valuetext={formatTime(timeMs, 0)}
          max={endMs}
          value={timeMs}
          style={{ '--filled': timeMs / Math.max(endMs, 1) }}
          onInput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="axis note">
        <span>
          {formatTime(timeMs, 1)} / {formatTime(endMs, 1)}
        </span>
        <span>{reachedMs === null ? note : `${texts.menu.loading} ${formatTime(reachedMs, 1)}`}</span>
      </p>
    </div>
  );
}

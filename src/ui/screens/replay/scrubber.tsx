import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { QUAD } from '../../../geometry/tables/points';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { formatTime } from '../../../locales/format';
import { takeArrows } from '../../widgets/focus';
import type { Playhead } from './playhead';

/** The marks fall on this many places, so that a long game has no more of them to draw than a short one. */
const PLACES = 600;

/** The timeline, with a mark at each clear that is taller for more lines. On it, ← and → step by piece. */
export function Scrubber({ playhead, note }: { playhead: Playhead; note: string }): JSX.Element {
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

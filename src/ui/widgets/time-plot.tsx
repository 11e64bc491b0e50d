import type { ComponentChildren, JSX } from 'preact';
import { formatNumber, formatTime } from '../../locales/format';

interface TimePlotProps {
  readonly caption: string;
  readonly legend: ComponentChildren;
  /** The values at its top and at its right edge. */
  readonly top: number | string;
  readonly endMs: number;
  /** The curves, in a box of 100 by 100. */
  readonly children: ComponentChildren;
}

/** The frame of a plot of some figure through a game. */
export function TimePlot({ caption, legend, top, endMs, children }: TimePlotProps): JSX.Element {
  return (
    <figure class="pace">
      <figcaption class="heading">
        <span class="caption">{caption}</span>
        <span class="legend">{legend}</span>
      </figcaption>
      <small class="top">{typeof top === 'number' ? formatNumber(top) : top}</small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={caption}>
        <path class="rules" d="M0 0H100M0 25H100M0 50H100M0 75H100M0 100H100" />
        {children}
      </svg>
      <p class="axis">
        {[0, endMs / 2, endMs].map((ms) => (
          <small>{formatTime(ms, 0)}</small>
        ))}
      </p>
    </figure>
  );
}

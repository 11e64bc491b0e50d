import type { JSX } from 'preact';
import type { Point } from '../../physics/body';
import { useHost } from '../host';
import { PATTERN_INK } from '../looks/patterns';
import { DISC_LOOKS, type DiscLooks } from '../looks/peg-looks';

/** A peg or a ball, in an SVG. */
export function Disc({ kind, x, y, radius }: Point & { kind: keyof DiscLooks; radius: number }): JSX.Element {
  const look = DISC_LOOKS[useHost().appearance.value.palette][kind];
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 10})`} stroke="none">
      <circle r="10" fill={look.color} />
      <circle cx="-2.5" cy="-3" r="5" fill="#fff" opacity="0.28" />
      {look.sign && <path class="pattern" d={look.sign} stroke={PATTERN_INK} stroke-width="1.9" />}
    </g>
  );
}

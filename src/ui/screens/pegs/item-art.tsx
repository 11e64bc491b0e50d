import type { JSX } from 'preact';
import type { PegLevel } from '../../../formats/peg-level';
import { BOARD, FIELD, type Item } from '../../../rules/pegs/board';
import { PATTERN_INK } from '../../art/patterns';
import { BLOCK_COLORS, DISC_LOOKS, type DiscLooks } from '../../art/peg-looks';
import { paletteName } from '../../state/looks';

// In these pictures y runs down from the top of the board, as it does in SVG.

export function Disc({
  kind,
  x,
  y,
  radius,
}: {
  kind: keyof DiscLooks;
  x: number;
  y: number;
  radius: number;
}): JSX.Element {
  const look = DISC_LOOKS[paletteName.value][kind];
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 10})`} stroke="none">
      <circle r="10" fill={look.color} />
      <circle cx="-2.5" cy="-3" r="5" fill="#fff" opacity="0.28" />
      {look.sign && <path class="pattern" d={look.sign} stroke={PATTERN_INK} stroke-width="1.9" />}
    </g>
  );
}

/** With a class, it is only an outline. */
export function ItemArt({ item, outline }: { item: Item; outline?: string }): JSX.Element {
  const [x, y] = [item.x, BOARD.height - item.y];
  if (item.kind !== 'block') {
    return outline ? (
      <circle class={outline} cx={x} cy={y} r={item.radius} />
    ) : (
      <Disc kind={item.kind} x={x} y={y} radius={item.radius} />
    );
  }
  const { width, height, angle } = item;
  const paint = outline
    ? { class: outline }
    : { fill: BLOCK_COLORS.face, stroke: BLOCK_COLORS.edge, 'stroke-width': 0.04 };
  return (
    <rect
      {...paint}
      x={-width / 2}
      y={-height / 2}
      width={width}
      height={height}
      rx={0.04}
      transform={`translate(${x} ${y}) rotate(${-angle})`}
    />
  );
}

export function PegPreview({ level }: { level: PegLevel }): JSX.Element {
  return (
    <svg
      class="level-preview square"
      viewBox={`0 ${BOARD.height - FIELD.top} ${BOARD.width} ${FIELD.top - FIELD.bottom}`}
      aria-hidden="true"
    >
      {level.items.map((item) => (
        <ItemArt item={item} />
      ))}
    </svg>
  );
}

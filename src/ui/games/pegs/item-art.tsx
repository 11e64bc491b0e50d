import type { JSX } from 'preact';
import type { PegLevel } from '../../../formats/level/peg-level';
import { BOARD, FIELD, type Item } from '../../../geometry/pegs/board';
import { Disc } from '../../../player/hud/disc';
import { BLOCK_COLORS } from '../../../player/looks/peg-looks';

// In these pictures y runs down from the top of the board, as it does in SVG.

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

export function PegPreview({ level }: { level: Pick<PegLevel, 'items'> }): JSX.Element {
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

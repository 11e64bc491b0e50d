import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PegLevel } from '../../../formats/level/peg-level';
import { BOARD, CANNON, FIELD, type Item } from '../../../geometry/pegs/board';
import { pegTexts } from '../../../locales/en/pegs';
import type { Point } from '../../../physics/body';
import { misplacedItems } from '../../../runtime/pegs/misplacement';
import type { Editing } from '../../levels/editing';
import { EditorCanvas } from '../../widgets/editor-canvas';
import { ItemArt } from './item-art';
import { GRID, localTo, snappedAngle } from './item-edits';
import {
  applyAt,
  cursor,
  newItemAt,
  onGrid,
  REACH,
  refused,
  selected,
  selectedItem,
  snaps,
  tool,
  tryItem,
} from './peg-tools';

const HANDLE_RADIUS = 0.17;
/** Handles stand this far off their item, so that a small one can still be dragged. */
const HANDLE_GAP = 0.4;
const FINE_STEP = 0.05;
const PLACE_EVERY = 0.75;

interface Handle extends Point {
  readonly name: 'resize' | 'rotate';
  readonly dragged: (to: Point) => Item;
}

function handlesOf(item: Item): Handle[] {
  const sized = (metres: number): number => (snaps.peek() ? Math.round(metres / FINE_STEP) * FINE_STEP : metres);
  if (item.kind !== 'block') {
    const dragged = (to: Point): Item => ({
      ...item,
      radius: sized(Math.hypot(to.x - item.x, to.y - item.y) - HANDLE_GAP),
    });
    return [
      {
        name: 'resize',
        x: item.x + (item.radius + HANDLE_GAP) * (item.x > BOARD.width - 2 ? -1 : 1),
        y: item.y,
        dragged,
      },
    ];
  }
  const at = (x: number, y: number): Point => {
    const turned = localTo({ x: 0, y: 0, angle: -item.angle }, { x, y });
    return { x: item.x + turned.x, y: item.y + turned.y };
  };
  const resized = (to: Point): Item => {
    const { x, y } = localTo(item, to);
    return { ...item, width: sized((x - HANDLE_GAP / 2) * 2), height: sized((-y - HANDLE_GAP / 2) * 2) };
  };
  const rotated = (to: Point): Item => {
    const angle = (Math.atan2(to.y - item.y, to.x - item.x) * 180) / Math.PI - 90;
    return { ...item, angle: snaps.peek() ? snappedAngle(angle) : angle };
  };
  return [
    { name: 'resize', ...at((item.width + HANDLE_GAP) / 2, -(item.height + HANDLE_GAP) / 2), dragged: resized },
    { name: 'rotate', ...at(0, item.height / 2 + HANDLE_GAP * 2), dragged: rotated },
  ];
}

export function PegCanvas({ editing }: { editing: Editing<PegLevel> }): JSX.Element {
  const level = editing.level.value;
  const item = selectedItem(level);
  const items = useMemo(() => level.items.map((each) => <ItemArt item={each} />), [level.items]);

  // The arrows take the selected item along. At the top and the bottom they go on to the other controls.
  const step = (dx: number, dy: number): boolean => {
    const [held, size] = [selectedItem(editing.level.peek()), snaps.peek() ? GRID : FINE_STEP];
    const from = refused.peek() && held ? cursor.peek() : (held ?? cursor.peek());
    const next = onGrid({ x: from.x + dx * size, y: from.y + dy * size });
    if (next.x < 0 || next.x > BOARD.width || next.y < FIELD.bottom || next.y > FIELD.top) return dy === 0;
    cursor.value = next;
    if (held) tryItem(editing, selected.peek(), { ...held, ...next }, `nudge ${selected.peek()}`);
    return true;
  };
  useLayoutEffect(() => void (selected.value = -1), [editing]);
  // Also after an undo, or a change in a field.
  useLayoutEffect(() => void (refused.value = null), [editing, level, tool.value]);

  const press = (from: Point, erases: boolean): ((to: Point) => void) => {
    const subject = {};
    const chosen = erases ? 'erase' : tool.peek();
    const handle = item && handlesOf(item).find(({ x, y }) => Math.hypot(x - from.x, y - from.y) < HANDLE_RADIUS * 2);
    if (!handle || chosen === 'erase') applyAt(editing, from, subject, chosen);
    const held = chosen === 'select' ? selectedItem(editing.level.peek()) : undefined;
    let last = from;
    return (to) => {
      if (held && Math.hypot(to.x - last.x, to.y - last.y) > FINE_STEP) {
        last = to;
        const moved = { ...held, ...onGrid({ x: held.x + to.x - from.x, y: held.y + to.y - from.y }) };
        tryItem(editing, selected.peek(), handle?.dragged(to) ?? moved, subject);
      }
      // A fast pointer skips much of its way, so the tool is used at even steps along it.
      const stride = chosen === 'place' ? PLACE_EVERY : REACH;
      for (let left = Math.hypot(to.x - last.x, to.y - last.y); chosen !== 'select' && left >= stride; left -= stride) {
        last = { x: last.x + ((to.x - last.x) * stride) / left, y: last.y + ((to.y - last.y) * stride) / left };
        applyAt(editing, last, subject, chosen);
      }
    };
  };
  return (
    <EditorCanvas
      width={BOARD.width}
      height={BOARD.height}
      label={pegTexts.editor.canvas}
      onArrow={step}
      onPress={press}
      onHover={(at) => (cursor.value = onGrid(at))}
    >
      {snaps.value && <rect width={BOARD.width} height={BOARD.height} fill="url(#squares)" opacity="0.6" />}
      <rect class="off-limits" width={BOARD.width} height={BOARD.height - FIELD.top} />
      <rect class="off-limits" y={BOARD.height - FIELD.bottom} width={BOARD.width} height={FIELD.bottom} />
      <circle class="fixture" cx={CANNON.x} cy={BOARD.height - CANNON.y} r={0.5} />
      <path class="fixture" d={`M${CANNON.x - 1.1} ${BOARD.height - 0.9}v.8h2.2v-.8`} />
      <g>{items}</g>
      {[...misplacedItems(level.items).keys()].map((index) => (
        <ItemArt item={level.items[index]} outline="refused" />
      ))}
      {item && <ItemArt item={item} outline="chosen" />}
      {item &&
        handlesOf(item).map(({ name, x, y }) => (
          <circle class={`handle ${name}`} cx={x} cy={BOARD.height - y} r={HANDLE_RADIUS} />
        ))}
      <Marks />
    </EditorCanvas>
  );
}

/** Apart, so that a moving pointer does not render a thousand items. */
function Marks(): JSX.Element {
  const place = cursor.value;
  return (
    <>
      <ItemArt
        item={tool.value === 'place' ? newItemAt(place) : { kind: 'blue', ...place, radius: 0.08 }}
        outline="cursor"
      />
      {refused.value && <ItemArt item={refused.value.item} outline="refused" />}
    </>
  );
}

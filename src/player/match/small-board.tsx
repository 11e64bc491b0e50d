import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DrawList, Looks, OPAQUE, squareIndex, Tile } from '../../components/draw-list';
import { Well } from '../../components/resources';
import { GREY } from '../../geometry/shapes';
import { useHost } from '../host';
import { hueLooksOf } from '../looks/hues';
import { measuresOf } from '../looks/well-measures';
import { attemptIn, type LoopView, type TimedEvent } from '../loop/loop-view';

const [SQUARE_PX, SKINNED_PX] = [12, 32];
/** So that a new piece shows. */
const ROWS_ABOVE = 2;

/** A well in plain squares, or in a skin's tiles. A phone has too few WebGL contexts to give one to each of eight boards. */
export function SmallBoard({
  view,
  afterFrame,
}: {
  view: LoopView;
  afterFrame: (events: readonly TimedEvent[]) => void;
}): JSX.Element {
  const latest = useRef(afterFrame);
  latest.current = afterFrame;
  const canvas = useRef<HTMLCanvasElement>(null);
  const appearance = useHost().appearance.value;
  const { world } = view.game;
  const { width, height } = world.get(Well);
  const { unit } = measuresOf(world.get(Well));
  const [rows, cellPx] = [height + ROWS_ABOVE * unit, Math.round((appearance.skin ? SKINNED_PX : SQUARE_PX) / unit)];
  const filledPx = unit > 2 ? cellPx : cellPx - 1;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    let request = 0;
    attemptIn(view, () => view.draw());
    const looks = hueLooksOf(appearance, world.get(Looks).hues);
    const frame = (): void => {
      request = 0;
      latest.current(view.frame());
      attemptIn(view, () => view.draw());
      const { tile, hue, opacity, mark } = appearance.skin?.joined?.(world) ?? world.get(DrawList);
      context.resetTransform();
      context.clearRect(0, 0, width * cellPx, rows * cellPx);
      for (let y = 0; y < rows; y++)
        for (let x = 0; x < width; x++) {
          const at = squareIndex(x, y);
          if (tile[at] === Tile.Empty || tile[at] === Tile.Ghost) continue;
          const look = looks.at(hue[at]) ?? looks[GREY];
          const paint = unit === 1 && look.tile?.(Math.max(mark[at] - world.get(Looks).marks.length, 0));
          context.fillStyle = look.color;
          context.globalAlpha = opacity[at] / OPAQUE;
          context.setTransform(1, 0, 0, 1, x * cellPx, (rows - 1 - y) * cellPx);
          if (paint) paint(context, look.color, cellPx);
          else context.fillRect(0, 0, filledPx, filledPx);
        }
      if (view.isRunning) wake();
    };
    const wake = (): void => void (request ||= requestAnimationFrame(frame));
    const subscriptions = [view.phase.subscribe(wake), view.nudges.subscribe(wake)];
    return () => {
      cancelAnimationFrame(request);
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [view, appearance]);

  const isOut = view.phase.value !== 'countdown' && world.clock.status === 'lost';
  return <canvas ref={canvas} width={width * cellPx} height={rows * cellPx} data-out={isOut} aria-hidden="true" />;
}

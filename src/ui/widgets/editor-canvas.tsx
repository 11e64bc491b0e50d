import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeArrows } from './focus';

interface Place {
  readonly x: number;
  readonly y: number;
}

interface EditorCanvasProps {
  /** In the units of its picture. Places are given in them, with y up. */
  readonly width: number;
  readonly height: number;
  readonly label: string;
  /** Moves the cursor by a step. False leaves an arrow to the other controls. */
  readonly onArrow: (dx: number, dy: number) => boolean;
  /** It returns what to do along the drag that follows. The right button `erases`. */
  readonly onPress: (at: Place, erases: boolean) => ((to: Place) => void) | null;
  /** For one that is a field among others: it leaves the focus where it is, and is told when a drag ends. */
  readonly onLift?: () => void;
  readonly onHover?: (at: Place) => void;
  /** What a screen reader says of the cursor. */
  readonly status?: string;
  readonly children: ComponentChildren;
}

/** A picture to draw on, by pointer or by the arrows. It takes the focus. */
export function EditorCanvas({
  width,
  height,
  label,
  onArrow,
  onPress,
  onHover,
  onLift,
  status,
  children,
}: EditorCanvasProps): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const drag = useRef<ReturnType<typeof onPress>>(null);
  useLayoutEffect(() => {
    if (!onLift) svg.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const step = (dx: number, dy: number) => (): boolean => onArrow(dx, dy);
    return takeArrows(svg.current, { left: step(-1, 0), right: step(1, 0), up: step(0, 1), down: step(0, -1) });
  });

  const placeOf = ({ clientX, clientY }: PointerEvent): Place => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return { x, y: height - y };
  };
  const press = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    svg.current?.setPointerCapture(event.pointerId);
    drag.current = onPress(placeOf(event), event.button === 2);
  };
  const move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    onHover?.(placeOf(event));
    drag.current?.(placeOf(event));
  };
  const lift = (): void => {
    drag.current = null;
    onLift?.();
  };

  return (
    <div class="canvas-slot" style={{ '--aspect': width / height }}>
      <svg
        ref={svg}
        class="canvas"
        viewBox={`0 0 ${width} ${height}`}
        tabindex={0}
        role="application"
        aria-label={label}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onContextMenu={(event) => event.preventDefault()}
      >
        {children}
      </svg>
      {status && (
        <span class="unseen" role="status">
          {status}
        </span>
      )}
    </div>
  );
}

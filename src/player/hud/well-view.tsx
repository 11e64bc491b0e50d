import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Well } from '../../components/resources';
import { useHost } from '../host';
import { measuresOf, sizeStyleOf } from '../looks/well-measures';
import type { BlockStage } from '../stage/block-stage';

interface WellViewProps {
  readonly stage: BlockStage;
  readonly well: Well;
  readonly children?: ComponentChildren;
}

/** Puts the stage on the page, as large as whole device pixels a cell allow. The children lie over the field. */
export function WellView({ stage, well, children }: WellViewProps): JSX.Element {
  const { texts, appearance } = useHost();
  const slot = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const measures = useMemo(() => measuresOf(well), [well]);
  const { columns, fieldRows, rows, unit } = measures;

  useLayoutEffect(() => {
    const room = slot.current;
    if (!room) return undefined;
    let fittedPx = 0;
    let density: MediaQueryList | undefined;
    const fit = (): void => {
      const { width, height } = room.getBoundingClientRect();
      const cellPx = Math.max(1, Math.floor(Math.min(width / columns, height / rows) * devicePixelRatio + 0.01));
      room.style.setProperty('--grain', `${cellPx / devicePixelRatio}px`);
      room.style.setProperty('--square', `${(cellPx * unit) / devicePixelRatio}px`);
      if (cellPx !== fittedPx) stage.arrange({ ...measures, cellPx });
      fittedPx = cellPx;
      // Moving to a screen of another density changes no size in CSS pixels.
      density?.removeEventListener('change', fit);
      density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener('change', fit);
    };
    picture.current?.append(stage.surface.canvas);
    stage.onNudge = ({ down, turn, ms }) => {
      const pushed = {
        offset: 0.15,
        translate: `0 ${(down * fittedPx * unit) / devicePixelRatio}px`,
        rotate: `${turn}deg`,
        easing: 'ease-out',
      };
      picture.current?.parentElement?.animate([pushed], ms);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(room);
    return () => {
      observer.disconnect();
      density?.removeEventListener('change', fit);
    };
  }, [stage, columns, fieldRows, rows]);

  return (
    <div ref={slot} class="well-slot" style={{ ...sizeStyleOf(measures), '--backdrop': appearance.value.backdrop }}>
      <div class="well" style={{ width: `calc(var(--grain) * ${columns})`, height: `calc(var(--grain) * ${rows})` }}>
        <div ref={picture} class="picture" role="img" aria-label={texts.game.well} />
        {children}
      </div>
    </div>
  );
}

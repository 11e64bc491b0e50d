import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** A finger that has gone this far sideways is sliding. */
const SLIDE_PX = 8;

type SliderProps = Omit<JSX.IntrinsicElements['input'], 'value' | 'type' | 'role'> & {
  readonly value: number;
  readonly onSlide: (value: number) => void;
};

/** A browser moves a slider as a finger lands on it, even one that goes on to scroll the page. This one waits to see which it is. */
export function Slider({ value, onSlide, ...rest }: SliderProps): JSX.Element {
  const finger = useRef<{ x: number; landedOn?: number; isScrolling?: boolean } | null>(null);
  const letGo = (): void => {
    const { landedOn, isScrolling } = finger.current ?? {};
    finger.current = null;
    if (landedOn !== undefined && !isScrolling) onSlide(landedOn);
  };
  return (
    <input
      {...rest}
      type="range"
      value={value}
      onPointerDown={({ pointerType, clientX }) => (finger.current = pointerType === 'mouse' ? null : { x: clientX })}
      onPointerMove={({ clientX }) => finger.current && Math.abs(clientX - finger.current.x) > SLIDE_PX && letGo()}
      onPointerCancel={() => finger.current && (finger.current.isScrolling = true)}
      onPointerUp={letGo}
      onTouchEnd={letGo}
      onInput={({ currentTarget }) => {
        if (!finger.current) {
          onSlide(currentTarget.valueAsNumber);
          return;
        }
        finger.current.landedOn = currentTarget.valueAsNumber;
        currentTarget.valueAsNumber = value;
      }}
    />
  );
}

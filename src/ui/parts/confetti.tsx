import type { JSX } from 'preact';
import { effectsLevel, palette } from '../state/looks';

const COUNT = 36;

/** Tiles that fall once behind a new record. */
export function Confetti(): JSX.Element | null {
  if (effectsLevel.value !== 'full') return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: COUNT }, (_, index) => (
        <svg
          viewBox="0 0 1 1"
          style={{ color: palette.value[index % 7], '--across': index / COUNT, '--luck': ((index * 17) % 23) / 23 }}
        >
          <use href="#tile" />
        </svg>
      ))}
    </div>
  );
}

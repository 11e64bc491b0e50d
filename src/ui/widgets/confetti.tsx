import type { JSX } from 'preact';
import { useHost } from '../../player/host';
import { PALETTES } from '../../player/looks/palette';

const COUNT = 36;

/** Tiles that fall once behind a new record. */
export function Confetti(): JSX.Element | null {
  const { effects, palette } = useHost().appearance.value;
  if (effects !== 'full') return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: COUNT }, (_, index) => (
        <svg
          viewBox="0 0 1 1"
          style={{ color: PALETTES[palette][index % 7], '--across': index / COUNT, '--luck': ((index * 17) % 23) / 23 }}
        >
          <use href="#tile" />
        </svg>
      ))}
    </div>
  );
}

import type { BallKind } from '../../components/pegs/things';
import type { Settings } from '../../formats/settings/settings';
import type { PegKind } from '../../geometry/pegs/board';
import { usualKindOf } from '../../geometry/shapes';
import { PALETTES } from './palette';

export interface DiscLook {
  readonly color: string;
  /** Strokes in a box from −10 to 10, so that no kind is told by its colour alone. */
  readonly sign?: string;
}

const DEAD_FACE = 'M-5-4l3 3m0-3l-3 3M2-4l3 3m0-3l-3 3M-4 4l2-1 2 1 2-1 2 1';

export type DiscLooks = Readonly<Record<PegKind | `${BallKind} ball`, DiscLook>>;

/** Blue and orange pegs play alike. */
const STANDARD: DiscLooks = {
  blue: { color: '#5f8bff' },
  orange: { color: '#ff9838' },
  zombie: { color: '#8fd14f', sign: DEAD_FACE },
  'ka-boom': { color: '#ff4d58', sign: 'M0-6V6M-6 0H6M-3.5-3.5l7 7M3.5-3.5l-7 7' },
  confusion: { color: '#ff8fd8', sign: 'M-3 5V-5l-2.5 3M3-5V5l2.5-3' },
  'grey ball': { color: '#d5daee' },
  'spooky ball': { color: '#b47dff', sign: 'M-3-3v2M3-3v2M0 3v1' },
  'zombie ball': { color: '#b9f27a', sign: DEAD_FACE },
};

/** In the colours that a palette gives to these pieces, in the order above. */
function recoloured(palette: Settings['palette'], letters: string): DiscLooks {
  const looks = Object.entries(STANDARD).map(([name, { sign }], index) => [
    name,
    { sign, color: PALETTES[palette][usualKindOf(letters[index])] },
  ]);
  return Object.fromEntries(looks) as DiscLooks;
}

/** By palette, for both the stage's atlas and the page's SVG. */
export const DISC_LOOKS: Readonly<Record<Settings['palette'], DiscLooks>> = {
  standard: STANDARD,
  'red-green': recoloured('red-green', 'LIZJSTOZ'),
  'blue-yellow': recoloured('blue-yellow', 'LIZJSOTZ'),
};

export const BLOCK_COLORS = { face: '#56608f', edge: '#9ba5cc' };

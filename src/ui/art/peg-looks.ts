import type { BallKind } from '../../components/pegs/things';
import type { PegKind } from '../../rules/pegs/board';

export interface DiscLook {
  readonly color: string;
  /** Strokes in a box from −10 to 10, so that no kind is told by its colour alone. */
  readonly sign?: string;
}

const DEAD_FACE = 'M-5-4l3 3m0-3l-3 3M2-4l3 3m0-3l-3 3M-4 4l2-1 2 1 2-1 2 1';

/** For both the stage's atlas and the page's SVG. Blue and orange pegs play alike. */
export const PEG_LOOKS: Readonly<Record<PegKind, DiscLook>> = {
  blue: { color: '#5f8bff' },
  orange: { color: '#ff9838' },
  zombie: { color: '#8fd14f', sign: DEAD_FACE },
  'ka-boom': { color: '#ff4d58', sign: 'M0-6V6M-6 0H6M-3.5-3.5l7 7M3.5-3.5l-7 7' },
  confusion: { color: '#ff8fd8', sign: 'M-3 5V-5l-2.5 3M3-5V5l2.5-3' },
};

export const BALL_LOOKS: Readonly<Record<BallKind, DiscLook>> = {
  grey: { color: '#d5daee' },
  spooky: { color: '#b47dff', sign: 'M-3-3v2M3-3v2M0 3v1' },
  zombie: { color: '#b9f27a', sign: DEAD_FACE },
};

export const BLOCK_COLORS = { face: '#56608f', edge: '#9ba5cc' };

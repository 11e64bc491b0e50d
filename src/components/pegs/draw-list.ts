import { USUAL_CAPACITY } from '../../engine/component';
import { defineDerived } from '../../engine/resource';
import { PEG_KINDS } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';

/** All that can be seen. A peg's kind is its place in this list, and a lit one comes a whole set of kinds later. */
export const LOOKS = [
  ...PEG_KINDS,
  ...PEG_KINDS.map((kind) => `lit ${kind}` as const),
  'grey ball',
  'spooky ball',
  'zombie ball',
  'guide',
  'cannon',
  'bucket',
  'block',
] as const;

export type Look = (typeof LOOKS)[number];

const CAPACITY = USUAL_CAPACITY + 64;

/** The first `count` entries, back to front. Each has its middle at `x` and `y`, and `look` is an index of {@link LOOKS}. */
export const PegDrawList = defineDerived('PegDrawList', () => ({
  count: 0,
  /** A point to show close up, in slow motion. */
  closeUp: null as Point | null,
  look: new Uint8Array(CAPACITY),
  x: new Float32Array(CAPACITY),
  y: new Float32Array(CAPACITY),
  width: new Float32Array(CAPACITY),
  height: new Float32Array(CAPACITY),
  angle: new Float32Array(CAPACITY),
  opacity: new Float32Array(CAPACITY),
}));

export type PegDrawList = ReturnType<typeof PegDrawList.create>;

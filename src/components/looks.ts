import type { Component } from '../engine/component';
import type { PatternName } from '../engine/presentation/looks';
import { defineDerived } from '../engine/resource';
import { USUAL_SHAPES } from '../geometry/shapes';

/** A system's look, as the draw list has it. With no `hue` a cell keeps its own, and with a `mark` of 0 its own too. */
export interface PlacedLook {
  readonly component: Component;
  readonly hue: number | null;
  readonly mark: number;
}

/** The looks of the systems in the list, and the hues and marks that they add to the usual ones. */
export interface Looks {
  placed: readonly PlacedLook[];
  /** The hue of each kind of piece. */
  ofKinds: readonly number[];
  /** From {@link USUAL_HUES} on. */
  hues: readonly { readonly color: string; readonly glows?: boolean }[];
  /** From 1 on. */
  marks: readonly PatternName[];
}

export const NO_LOOKS: Looks = {
  placed: [],
  ofKinds: USUAL_SHAPES.map((_, kind) => kind),
  hues: [],
  marks: ['dot', 'star'],
};

export const Looks = defineDerived<Looks>('Looks', () => ({ ...NO_LOOKS }));

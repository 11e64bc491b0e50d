import type { Component } from '../engine/component';
import type { PatternName } from '../engine/presentation/looks';
import { defineDerived } from '../engine/resource';
import { MAX_ROWS } from '../geometry/grid';
import { GREY, USUAL_SHAPES } from '../geometry/shapes';
import { BAND_LIMITS, NO_BAND } from '../geometry/tables/record-bands';

export const Tile = { Empty: 0, Locked: 1, Ghost: 2, Falling: 3 } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/** The marks that every game has. The patterns that its systems declare come after these. */
export const Mark = { None: 0, Special: 1, Target: 2 } as const;

/** What is seen, square by square. Index the arrays with {@link squareIndex}. */
export interface DrawList {
  readonly tile: Uint8Array;
  /** See {@link hueOf}. */
  readonly hue: Uint8Array;
  /** From 0 to {@link OPAQUE}. */
  readonly opacity: Uint8Array;
  /** See {@link Mark}. */
  readonly mark: Uint8Array;
  /** The record band that previews are shown in. */
  previewBand: number;
}

export function createDrawList(width: number): DrawList {
  const [tile, hue, opacity, mark] = Array.from({ length: 4 }, () => new Uint8Array(width * MAX_ROWS));
  return { tile, hue, opacity, mark, previewBand: NO_BAND };
}

/** A game gives it the size of its well. */
export const DrawList = defineDerived('DrawList', () => createDrawList(0));

export const OPAQUE = 255;

export function clearDrawList({ tile, opacity }: DrawList): void {
  tile.fill(Tile.Empty);
  opacity.fill(OPAQUE);
}

/** Column by column, so that it is the same in a well of any width. */
export function squareIndex(x: number, y: number): number {
  return x * MAX_ROWS + y;
}

/** How many hues every game has. The colours that its systems declare come after these. */
export const USUAL_HUES = GREY + 1 + BAND_LIMITS.length + 1;

/** A hue is a place in the palette, which lists the kinds of cell and then the record bands. */
export function hueOf(ofKind: number, band: number): number {
  return band === NO_BAND ? ofKind : GREY + band;
}

/** A system's look, as the draw list has it. With no `hue` a cell keeps its own, and with a `mark` of 0 its own too. */
interface PlacedLook {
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

import type { Component } from '../component';
import { refusal } from '../params';
import type { World } from '../world';
import type { ViewContext } from './view-context';

export const PATTERN_NAMES = ['dot', 'star', 'ring', 'cross', 'diamond', 'stripes', 'crack', 'bolt'] as const;
export type PatternName = (typeof PATTERN_NAMES)[number];

/** A cell of a piece in a tray. `place` is 0 for the next piece, and `part` says which square of its shape it is. */
export interface TrayCell {
  readonly place: number | 'held';
  readonly part: number;
  readonly player: number;
}

/** How the cells that have a component are drawn. Of two looks on one cell, the later wins. */
export interface LookDeclaration<C = ViewContext> {
  readonly component: Component;
  /** As `#rrggbb`. One that is too dark to see is lightened. Without one, a cell keeps its own. */
  readonly color?: string;
  readonly pattern?: PatternName;
  readonly glows?: boolean;
  /** The pieces in the trays are no entities yet. This says which of their cells are going to have the component. */
  readonly inTray?: (cell: TrayCell, world: World, context: C) => boolean;
}

export const isColor = (color: unknown): color is string =>
  typeof color === 'string' && /^#([\da-f]{3}){1,2}$/i.test(color);

export function checkColor(name: string, color: unknown): string {
  if (isColor(color)) return color;
  throw refusal(name, 'a colour, such as "#ffb43f"', color);
}

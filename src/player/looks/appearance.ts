import type { DrawList } from '../../components/draw-list';
import { World } from '../../engine/world';
import type { Settings } from '../../formats/settings/settings';
import type { Square } from '../../geometry/shapes';
import type { Weave } from './patterns';

export type Painter = (context: CanvasRenderingContext2D, color: string, size: number) => void;

/** How the cells of one hue are drawn. */
export interface HueLook {
  readonly color: string;
  /** Strokes, as in patterns.ts. */
  readonly pattern?: string;
  readonly weave?: Weave;
  readonly glows?: boolean;
  /** A skin's tile, for the stage and for SVG. `joins` has a bit for each side at which its piece goes on. */
  readonly tile?: (joins: number) => Painter;
  readonly tileUrl?: (joins: number) => string;
  readonly ghost?: Painter;
  /** For patterns on that tile, if the usual one would not show. */
  readonly ink?: string;
}

/** Tiles in place of the game's own. Its code is fetched only for a player who has one. */
export interface Skin {
  readonly id: string;
  readonly dress: (looks: HueLook[], appearance: Appearance) => HueLook[];
  /** If it joins a piece's cells: the draw list, with each cell that has no mark given its joins, counted on from the last mark. */
  readonly joined?: (world: World) => DrawList;
  readonly joinsOf?: <Cell extends Square & { look: HueLook }>(cell: Cell, cells: readonly Cell[]) => number;
}

/** How a game is drawn. */
export interface Appearance {
  readonly palette: Settings['palette'];
  readonly pieceColors: Settings['pieceColors'];
  readonly hasPatterns: boolean;
  readonly isHighContrast: boolean;
  readonly effects: Settings['effects'];
  readonly skin?: Skin;
  /** A CSS background for the well. */
  readonly backdrop?: string;
}

import { resolveParams, type Params, type ParamValues } from '../engine/params';
import { coreResource, defineDerived } from '../engine/resource';
import { MAX_HEIGHT, MAX_WIDTH, WIDEST_SEARCHED } from '../geometry/grid';
import { TETROMINOES } from '../geometry/shapes';
import { ROTATIONS } from '../pieces/catalogue';
import type { DealtPieces } from '../pieces/piece-set';
import { pieceTableOf, type PieceTable } from '../pieces/piece-table';

export const WELL_PARAMS = {
  width: { default: 10, min: 4, max: MAX_WIDTH, unit: 'cells', description: 'Columns in the field.' },
  height: { default: 20, min: 8, max: MAX_HEIGHT, unit: 'cells', description: 'Rows in the field.' },
  rotation: {
    default: 'srs',
    choices: ROTATIONS.names,
    isOpen: true,
    explain: (name: string) => ROTATIONS.get(name)?.description,
    description: 'How pieces turn.',
  },
} as const satisfies Params;

/** What has been added to it is left out unless it is used, since a leaderboard's key depends on it. */
export interface Well extends Readonly<ParamValues<typeof WELL_PARAMS>>, DealtPieces {
  /** The letters of the colours that its pieces are dealt in. */
  readonly colors?: string;
  /** How many share it, if more than one. */
  readonly players?: number;
}

/** The rules that belong to no one system. They are fixed for a game. */
export const Well = coreResource<Well>('Well', {
  ...resolveParams('rules', WELL_PARAMS),
  pieces: TETROMINOES,
});

/** Whether a well's rows fit in a number each, and clear for one player, as the fast search and the solver need. */
export const isPlainWell = ({ width, players, colors }: Well): boolean =>
  width <= WIDEST_SEARCHED && !players && !colors;

/** The pieces and kicks that follow from the well's rules. */
export const Pieces = defineDerived<PieceTable>('Pieces', () => ({ ...pieceTableOf(Well.create()) }));

/** The letters of the coming pieces, and how many of them the player may see. */
export const Queue = coreResource('Queue', { pieces: '', previews: 0 }, { perPlayer: true });

/** The letter of the piece that was put aside, and whether the falling piece has had its one swap. */
export const Hold = coreResource<{ piece: string | null; isUsed: boolean }>(
  'Hold',
  { piece: null, isUsed: false },
  { perPlayer: true },
);

/** How many garbage rows have been cleared. */
export const Garbage = coreResource('Garbage', { cleared: 0 });

/** Until this tick, full rows are on their way out. No piece comes before it, and the stack's height is not judged. */
export const Settling = coreResource('Settling', { untilMs: 0 });

/** Until this tick, the piece falls only by soft drop. */
export const Hover = coreResource('Hover', { untilMs: 0 });

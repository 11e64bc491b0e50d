import { resolveParams, type Params, type ParamValues } from '../engine/params';
import { defineResource } from '../engine/resource';
import { MAX_HEIGHT, MAX_WIDTH } from '../rules/grid';
import { ROTATION_SYSTEMS } from '../rules/kicks';
import { PIECE_SETS } from '../rules/shapes';

export const WELL_PARAMS = {
  width: { default: 10, min: 4, max: MAX_WIDTH, unit: 'cells', description: 'Columns in the field.' },
  height: { default: 20, min: 8, max: MAX_HEIGHT, unit: 'cells', description: 'Rows in the field.' },
  rotation: { default: 'srs', choices: ROTATION_SYSTEMS, description: 'Where a turn may kick a piece.' },
} as const satisfies Params;

export interface Well extends Readonly<ParamValues<typeof WELL_PARAMS>> {
  /** The letters of the pieces that are dealt. */
  readonly pieces: string;
}

/** The rules that belong to no one system. They are fixed for a game. */
export const Well = defineResource<Well>('Well', {
  ...resolveParams('rules', WELL_PARAMS),
  pieces: PIECE_SETS.tetrominoes,
});

export const Progress = defineResource('Progress', { score: 0, lines: 0, level: 1 });

/** The letters of the coming pieces, and how many of them the player may see. */
export const Queue = defineResource('Queue', { pieces: '', previews: 0 });

export type Spin = 'none' | 'mini' | 'full';

/** What the latest lock achieved. `lock` starts the record, and the systems after it fill it in. */
export const LastLock = defineResource<{ happened: boolean; lines: number; spin: Spin }>('LastLock', {
  happened: false,
  lines: 0,
  spin: 'none',
});

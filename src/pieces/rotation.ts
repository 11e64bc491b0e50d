import { failureOf } from '../engine/failure';
import { checkChoice, checkKeys, checkName, refusal } from '../engine/params';
import { checkWords, type Written } from '../engine/presentation/words';
import type { Scripted } from '../engine/script';
import type { Kicks, Offset } from '../geometry/grid';
import { PENTOMINOES, TETROMINOES, type DrawnPiece } from '../geometry/shapes';
import { checkDrawnPieces } from './drawn-piece';

/** A way in which pieces turn. */
export interface Rotation extends Scripted {
  readonly type: 'rotation';
  readonly name: string;
  readonly description: Written;
  /** The usual pieces that have other states or another spawn place under it, by their letters. */
  readonly pieces: readonly DrawnPiece[];
  readonly kicks: Kicks;
}

const MAX_KICKS = 100;

export function defineRotation(
  declaration: Pick<Rotation, 'name' | 'kicks'> & Partial<Pick<Rotation, 'description' | 'pieces'>>,
): Rotation {
  checkKeys('A rotation', declaration, ['name', 'description', 'pieces', 'kicks']);
  const { description = '', pieces = [], kicks } = declaration;
  const name = checkName('A rotation', declaration.name);
  if (typeof kicks !== 'function') throw refusal(`${name}.kicks`, 'a function', kicks);
  const drawn = checkDrawnPieces(`${name}.pieces`, pieces);
  for (const { letter } of drawn) checkChoice(`${name}.pieces' letter`, letter, Array.from(TETROMINOES + PENTOMINOES));
  return {
    type: 'rotation',
    name,
    description: checkWords(`${name}.description`, description),
    pieces: drawn,
    kicks(turn) {
      try {
        const offsets = kicks(turn);
        if (Array.isArray(offsets) && offsets.length <= MAX_KICKS && offsets.every(isOffset)) return offsets;
        throw new Error(
          `they must be a list of up to ${MAX_KICKS} [x, y] pairs of whole numbers; got ${JSON.stringify([offsets]).slice(1, -1).slice(0, 60)}.`,
        );
      } catch (cause) {
        throw failureOf({ name }, cause, 'kicks of the rotation');
      }
    },
  };
}

const isOffset = (offset: unknown): offset is Offset =>
  Array.isArray(offset) && Number.isInteger(offset[0]) && Number.isInteger(offset[1]);

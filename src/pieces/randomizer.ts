import { checkKeys, checkName, checkObject, refusal } from '../engine/params';
import { checkWords, type Written } from '../engine/presentation/words';
import type { Random } from '../engine/random';
import { checkState } from '../engine/resource';
import type { Scripted } from '../engine/script';

/** A way to choose the coming pieces. */
export interface Randomizer<S extends object = object> extends Scripted {
  readonly type: 'randomizer';
  readonly name: string;
  readonly description: Written;
  /** The first value of its memory: plain JSON data. The world holds it. */
  readonly state: S;
  /** Given the letters of the game's pieces, it returns those of the next one or more. */
  readonly draw: (context: { readonly pieces: string; readonly random: Random; readonly state: S }) => string;
}

export function defineRandomizer<S extends object>(
  declaration: Pick<Randomizer<S>, 'name' | 'draw'> & Partial<Pick<Randomizer<S>, 'description' | 'state'>>,
): Randomizer {
  checkKeys('A randomizer', declaration, ['name', 'description', 'state', 'draw']);
  const { description = '', state = {}, draw } = declaration;
  const name = checkName('A randomizer', declaration.name);
  if (typeof draw !== 'function') throw refusal(`${name}.draw`, 'a function', draw);
  return {
    type: 'randomizer',
    name,
    description: checkWords(`${name}.description`, description),
    state: checkState(`${name}.state`, checkObject(`${name}.state`, state)),
    draw: draw as Randomizer['draw'],
  };
}

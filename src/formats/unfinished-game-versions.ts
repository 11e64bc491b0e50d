import * as v from 'valibot';
import { firstOptions } from './first-options';
import { GameShape } from './past-game';
import { ResultShape } from './score';
import { fields } from './shape';
import type { Data, Format } from './versions';

/** Apart from its reader, which a first game can do without. */
export const UNFINISHED_GAME: Format = {
  noun: 'game',
  migrations: [
    (game) => {
      const style = Object(game.style) as Data;
      return { ...game, style: { mode: style.mode, options: firstOptions(style) } };
    },
    // Version 3 adds `ending`.
    (game) => game,
  ],
};

export const EndingShape = fields({ game: GameShape, result: v.nullable(ResultShape) });

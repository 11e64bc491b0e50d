import * as v from 'valibot';
import { fields } from '../reading/shape';
import type { Data, Format } from '../reading/versions';
import { firstOptions } from '../settings/settings';
import { GameShape } from './past-game';
import { ResultShape } from './score';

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

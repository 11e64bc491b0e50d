import { firstOptions } from './first-options';
import type { Data, Format } from './versions';

/** Apart from its reader, which a first game can do without. */
export const UNFINISHED_GAME: Format = {
  noun: 'game',
  migrations: [
    (game) => {
      const style = Object(game.style) as Data;
      return { ...game, style: { mode: style.mode, options: firstOptions(style) } };
    },
  ],
};

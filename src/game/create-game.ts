import { checkBlockLevel } from '../formats/block-level';
import type { Level } from '../formats/level-file';
import { createLiveGame, type Game } from './game';
import { optionsOfLevel } from './level-options';
import type { GameOptions as BasicOptions } from './options';

export interface GameOptions extends BasicOptions {
  /** From `readLevel`. It gives the mode, seed, board, targets and queue, unless other options do. */
  readonly level?: Level;
}

/** Starts a game. A piece is in play on return, and time passes only through `advance`. */
export function createGame(options: GameOptions = {}): Game {
  if (!('level' in Object(options))) return createLiveGame(options);
  const { level, ...rest } = options;
  if (level?.game === 'pegs')
    throw new Error('This is a level of Pegs. Play it with createPegGame from cellfall/pegs.');
  return createLiveGame({ ...(level !== undefined && optionsOfLevel(checkBlockLevel(level))), ...rest });
}

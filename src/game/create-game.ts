import { checkBlockLevel, type BlockLevel } from '../formats/block-level';
import { createLiveGame, type Game } from './game';
import { optionsOfLevel } from './level-options';
import type { GameOptions as BasicOptions } from './options';

export interface GameOptions extends BasicOptions {
  /** From `readLevel`. It gives the mode, seed, board, targets and queue, unless other options do. */
  readonly level?: BlockLevel;
}

/** Starts a game. A piece is in play on return, and time passes only through `advance`. */
export function createGame(options: GameOptions = {}): Game {
  if (!('level' in Object(options))) return createLiveGame(options);
  const { level, ...rest } = options;
  return createLiveGame({ ...(level !== undefined && optionsOfLevel(checkBlockLevel(level))), ...rest });
}

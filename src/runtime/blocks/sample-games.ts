// Games that the site shows for their own sake. Neither ever ends.
import type { Handling } from '../../components/handling';
import { findSystem } from '../../rulesets/system-catalogue';
import { createBlockGame, type BlockGame } from './block-game';
import { resolveOptions } from './options';

/** The autoplayer in a wide well, on a stack to start with. */
export function createDemoGame(board: readonly string[]): BlockGame {
  const rules = { width: 20, height: 12, startLevel: 8, 'autoplay.pace': 0.6, ghost: false };
  return createBlockGame(
    resolveOptions({ mode: 'zen', board, rules, systems: (list) => [...list, findSystem('autoplay')] }),
  );
}

/** A low well to try settings in. Its seed is fixed, so the picture holds still while a slider moves. */
export function createTryOutGame(handling: Handling, ghost: boolean): BlockGame {
  return createBlockGame(resolveOptions({ mode: 'zen', seed: 3, rules: { height: 12, ghost }, handling }));
}

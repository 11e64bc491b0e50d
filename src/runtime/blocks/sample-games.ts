// Games that the site shows for their own sake. Neither ever ends.
import { Handling } from '../../components/handling';
import '../../modes/first/catalogue';
import { KNOWN_SYSTEMS } from '../../rulesets/known';
import { KNOWN_MODES } from '../../rulesets/mode';
import { resolveRuleset, type Tuning } from '../../rulesets/resolved-ruleset';
import { randomSeed } from '../seed';
import { createBlockGame, type BlockGame } from './block-game';
import type { GameStart } from './options';

function createZenGame(rules: Tuning, added: readonly string[], start: Omit<GameStart, 'mode' | 'rules'>): BlockGame {
  const mode = KNOWN_MODES.get('zen') ?? [...KNOWN_MODES.values()][0];
  const systems = [...mode.systems, ...added.flatMap((name) => KNOWN_SYSTEMS.get(name) ?? [])];
  return createBlockGame({ ...start, mode: mode.name, rules: resolveRuleset(mode, rules, systems) });
}

/** The autoplayer in a wide well, on a stack to start with. */
export function createDemoGame(board: readonly string[]): BlockGame {
  const rules = { width: 20, height: 12, startLevel: 8, 'autoplay.pace': 0.6, ghost: false };
  return createZenGame(rules, ['autoplay'], { board, seed: randomSeed(), handling: Handling.create() });
}

/** A low well to try settings in. Its seed is fixed, so the picture holds still while a slider moves. */
export function createTryOutGame(handling: Handling, ghost: boolean): BlockGame {
  return createZenGame({ height: 12, ghost }, [], { seed: 3, handling });
}

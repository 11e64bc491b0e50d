import { checkKeys, refusal } from '../../engine/params';
import { checkBlockLevel } from '../../formats/level/block-level';
import type { Level } from '../../formats/level/level-file';
import { dealBySeed, isPattern } from '../../pieces/pattern';
import { checkPattern } from '../../rulesets/check-pattern';
import { sharedActions } from '../../rulesets/order-warnings';
import { looseEndsOf } from '../../rulesets/rule/vocabulary';
import { checkNoneHidden } from '../../rulesets/scripts/loaded';
import { modeOrRuleset } from '../lists/ruleset-mode';
import { referee } from '../referee';
import { createBlockGame, type Game } from './block-game';
import { optionsOfLevel } from './level-options';
import { OPTION_NAMES, resolveOptions, type BasicOptions, type GameStart } from './options';

export interface GameOptions extends BasicOptions {
  /** From `readLevel`. It gives the mode, seed, board, targets and queue, unless other options do. */
  readonly level?: Level;
}

/** Starts a game. A piece is in play on return, and time passes only through `advance`. */
export function createGame(options: GameOptions = {}): Game {
  checkKeys('createGame', options, [...OPTION_NAMES, 'level']);
  return createBlockGame(startOf(options));
}

/** @internal */
export function startOf(options: GameOptions): GameStart {
  const { level, ...rest } = options;
  if (level?.game === 'pegs')
    throw new Error('This is a level of Pegs. Play it with createPegGame from cellfall/pegs.');
  const given = Object.fromEntries(
    Object.entries<unknown>({ ...rest, mode: modeOrRuleset(rest.mode) }).filter(([, value]) => value !== undefined),
  );
  const ofLevel = level !== undefined && optionsOfLevel(checkBlockLevel(level), rest.seed);
  const start = withPatternDealt(resolveOptions({ ...ofLevel, ...given }));
  checkNoneHidden(start.rules);
  for (const { system, other, action } of sharedActions(start.rules.systems))
    console.warn(`The systems "${other}" and "${system}" both take "${action}". The first gets the presses.`);
  // A level plays as it did in the Workbench, where these are only warnings.
  for (const { system, field, allowed, got } of level ? [] : looseEndsOf(start.rules, start.queue))
    throw refusal(`${system}.${field}`, allowed, got);
  return options.strict === undefined ? start : { ...start, referee: options.strict ? referee : null };
}

/** Its replay then has the pieces themselves. */
function withPatternDealt(start: GameStart): GameStart {
  const { queue, seed, rules } = start;
  if (typeof queue !== 'string' || !(isPattern(queue) || queue.includes(','))) return start;
  checkPattern('queue', queue, rules.well);
  return { ...start, queue: dealBySeed(queue, rules.well.pieces, seed) };
}

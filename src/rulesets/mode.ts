import { checkKeys, checkParam, refusal } from '../engine/params';
import type { System } from '../engine/system';
import { checkSystemList, resolveRules, type Rules } from './resolved-rules';

/** A way to play: an ordered list of systems, and the numbers that differ from their defaults. */
export interface Mode {
  readonly name: string;
  readonly description: string;
  /** The highest score, the shortest time to a win, or no leaderboard. */
  readonly rankedBy: 'score' | 'time' | 'nothing';
  readonly systems: readonly System[];
  readonly rules: Rules;
  /**
   * Tells apart the leaderboards of modes that have had the same name, as a ruleset has after an edit.
   * @internal
   */
  readonly edition?: string;
}

/** Before a ruleset's name, it makes the name of the mode that plays it. No built-in mode can have such a name. */
export const TUNED_PREFIX = 'tuned:';

/** Likewise before the name of a level. */
export const LEVEL_PREFIX = 'level:';

export function defineMode(declaration: Pick<Mode, 'name' | 'systems'> & Partial<Mode>): Mode {
  checkKeys('A mode', declaration, ['name', 'description', 'rankedBy', 'systems', 'rules'], ['edition']);
  const { name, description = '', rankedBy = 'nothing', systems, rules = {} } = declaration;
  if (typeof name !== 'string' || name === '') throw refusal("A mode's name", 'some text', name);
  checkParam(`${name}.rankedBy`, { default: 'nothing', choices: ['score', 'time', 'nothing'] }, rankedBy);
  checkSystemList(`${name}.systems`, systems);
  // Resolving once shows a misspelt rule when the mode is defined, not when it is first played.
  resolveRules({ systems, rules });
  return { name, description, rankedBy, systems, rules };
}

import { HANDLING_PARAMS, type Handling } from '../../components/handling';
import { checkParam, quote, refusal, resolveParams } from '../../engine/params';
import type { Referee } from '../../engine/schedule';
import type { System } from '../../engine/system';
import type { RecordedSystem } from '../../formats/replay/replay';
import { MODES } from '../../modes/catalogue';

import { defineMode, inMenuOrder, type Mode } from '../../rulesets/mode';
import { checkSystemList, resolveRuleset, type ResolvedRuleset, type Tuning } from '../../rulesets/resolved-ruleset';
import { randomSeed } from '../seed';
import type { PieceView } from './view';

export interface BasicOptions {
  /** The name of a built-in mode or ruleset, a mode from `defineMode`, or a ruleset's data. The default is `'classic'`. */
  readonly mode?: string | Mode | { readonly format: string };
  /** Any whole number. Without one, each game is different. */
  readonly seed?: number;
  /** Overrides the mode's numbers and choices. */
  readonly rules?: Tuning;
  /** For all the players, or a list with one for each. */
  readonly handling?: Partial<Handling> | readonly Partial<Handling>[];
  /** Given the mode's systems, returns the ones to run. */
  readonly systems?: (list: System[]) => readonly System[];
  /** The starting stack, top row first: `.` is empty, `X` grey, and any other letter its colour. */
  readonly board?: readonly string[];
  /** As many rows as `board`, with `*` for each of its cells that is a target. */
  readonly targets?: readonly string[];
  /** The letters of pieces to deal before the randomizer's, to each player, or a pattern such as `T,*p4`. */
  readonly queue?: string;
  /** The first piece, placed exactly there. */
  readonly active?: PieceView;
  /** Makes it an error for a system to write a locked cell's position, or for a frame system to change the game. It is slower. */
  readonly strict?: boolean;
}

/** How a game begins, with nothing left to look up. */
export interface GameStart extends Pick<BasicOptions, 'board' | 'targets' | 'queue' | 'active'> {
  /** The name that its replay carries. */
  readonly mode: string;
  readonly seed: number;
  readonly rules: ResolvedRuleset;
  readonly handling: Handling;
  /** From the second player on, if it is not the first's. */
  readonly otherHandling?: readonly Handling[];
  /** For a game that is played again: its list as the replay has it, which its own replay then keeps. */
  readonly recorded?: readonly RecordedSystem[];
  /** The most entities that it can need, where that is known. */
  readonly capacity?: number;
  /** Nobody will draw it or ask for its replay, so it keeps nothing for either. */
  readonly isUnseen?: boolean;
  readonly referee?: Referee | null;
}

export const OPTION_NAMES = 'mode seed rules handling systems board targets queue active strict'.split(' ');

export function resolveOptions(options: BasicOptions): GameStart {
  const seed = resolveSeed(options.seed);
  checkParam('strict', { default: false }, options.strict ?? false);
  const mode = findMode(options.mode);

  const rules = resolveRuleset(mode, options.rules, resolveSystems(mode, options.systems));
  const { players = 1 } = rules.well;
  const given: unknown[] = Array.isArray(options.handling) ? options.handling : [options.handling];
  if (Array.isArray(options.handling) && given.length !== players)
    throw refusal('handling', `an object, or a list of ${players}`, given.length);
  const [handling, ...otherHandling] = given.map((each) => ({
    ...resolveParams('handling', HANDLING_PARAMS, each),
    ...mode.handling,
  }));
  return { ...options, mode: mode.name, seed, rules, handling, otherHandling };
}

export function resolveSeed(seed = randomSeed()): number {
  if (!Number.isSafeInteger(seed)) throw refusal('seed', 'a whole number', seed);
  return seed;
}

export function resolveSystems(mode: Mode, edit: BasicOptions['systems'] = (list) => list): readonly System[] {
  if (typeof edit !== 'function') throw refusal('systems', 'a function from a list of systems to another', edit);
  const systems = checkSystemList('systems', edit([...mode.systems]));
  const stray = systems.find(({ ofMatch }) => ofMatch);
  if (stray) throw new Error(`systems has ${quote(stray.name)}, which has ofMatch. Give it in matchSystems.`);
  return systems;
}

export function findMode(choice: unknown = 'classic'): Mode {
  // A program may have changed a copy of a declared mode, so that is resolved afresh.
  if (typeof choice === 'object' && choice !== null && 'systems' in choice)
    return 'resolved' in choice && !('rules' in choice) ? (choice as Mode) : defineMode(choice as Mode);
  const mode = typeof choice === 'string' && MODES.get(choice);
  if (mode) return mode;
  throw refusal('mode', `one of ${[...MODES.keys()].map(quote).join(', ')}, or made by defineMode`, choice);
}

/** The mode of a match, unless another is asked for. */
export const usualMatchMode = (): Mode => MODES.get('versus') ?? findMode();

/** The built-in modes, in the order of the menu. */
export const modesInOrder = (): Mode[] => inMenuOrder(MODES);

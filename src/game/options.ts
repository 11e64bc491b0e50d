import { HANDLING_PARAMS, type Handling } from '../components/handling';
import { quote, refusal, resolveParams } from '../engine/params';
import type { System } from '../engine/system';
import { MODES } from '../modes/support/mode-catalogue';
import { defineMode, type Mode } from '../modes/support/mode';
import { checkSystemList, resolveRules, type Rules, type ResolvedRules } from '../modes/support/resolved-rules';
import type { PieceView } from './view';

export interface GameOptions {
  /** A built-in mode's name, or a mode from `defineMode`. The default is `'classic'`. */
  readonly mode?: string | Mode;
  /** Any whole number. Without one, each game is different. */
  readonly seed?: number;
  /** Overrides the mode's numbers and choices. */
  readonly rules?: Rules;
  readonly handling?: Partial<Handling>;
  /** Given the mode's systems, returns the ones to run. */
  readonly systems?: (list: System[]) => readonly System[];
  /** The starting stack, top row first: `.` is empty, `X` grey, and a piece's letter its colour. */
  readonly board?: readonly string[];
  /** As many rows as `board`, with `*` for each of its cells that is a target. */
  readonly targets?: readonly string[];
  /** The letters of pieces to deal before the randomizer's. */
  readonly queue?: string;
  /** The first piece, placed exactly there. */
  readonly active?: PieceView;
}

interface Settings {
  readonly modeName: string;
  readonly seed: number;
  readonly resolvedRules: ResolvedRules;
  readonly handling: Handling;
}

export const OPTION_NAMES = ['mode', 'seed', 'rules', 'handling', 'systems', 'board', 'targets', 'queue', 'active'];

export function resolveOptions(options: GameOptions): Settings {
  const { seed = randomSeed(), rules = {}, systems: edit = (list: System[]) => list } = options;
  if (!Number.isSafeInteger(seed)) throw refusal('seed', 'a whole number', seed);
  if (typeof edit !== 'function') throw refusal('systems', 'a function from a list of systems to another', edit);

  const mode = findMode(options.mode);
  const systems = checkSystemList('systems', edit([...mode.systems]));

  return {
    modeName: mode.name,
    seed,
    resolvedRules: resolveRules(mode, rules, systems),
    handling: resolveParams('handling', HANDLING_PARAMS, options.handling),
  };
}

export function findMode(choice: unknown = 'classic'): Mode {
  if (typeof choice === 'object' && choice !== null && 'systems' in choice) return defineMode(choice as Mode);
  const mode = typeof choice === 'string' && MODES.get(choice);
  if (mode) return mode;
  throw refusal('mode', `one of ${[...MODES.keys()].map(quote).join(', ')}, or made by defineMode`, choice);
}

function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

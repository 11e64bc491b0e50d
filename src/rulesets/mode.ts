import { type Handling } from '../components/handling';

import { LiveMap } from '../engine/live-map';
import { accepts, checkChoice, checkKeys, refusal, type Param, type ParamValue } from '../engine/params';
import { type Words } from '../engine/presentation/words';
import type { System } from '../engine/system';
import { PLAYERS_PARAM } from '../geometry/tables/match-limits';
import { checkMenuEntry } from './check-menu-entry';
import { checkSystemList, resolveRuleset, type ResolvedRuleset, type Tuning } from './resolved-ruleset';
import { checkCounter } from './rule/rule';

/** How the menu offers a parameter, whose range it has. */
export interface ModeOption {
  readonly label: Words;
  readonly help?: Words;
  /** The values to offer, with their names. Without these, all are offered. */
  readonly choices?: readonly (readonly [value: ParamValue, name: Words])[];
  /** A value as the heading of a leaderboard words it. */
  readonly describe?: (value: ParamValue) => Words;
}

/** A way to play: an ordered list of systems, and the numbers that differ from their defaults. */
export interface Mode {
  readonly name: string;
  readonly description: string;
  /** The highest score, the shortest time to a win, or no leaderboard. */
  readonly rankedBy: 'score' | 'time' | 'nothing';
  /** With `'score'`, what counts in its place: `'lines'`, `'survival'` for the time lasted, or a counter of its rules. */
  readonly figure?: string;
  readonly systems: readonly System[];
  /** The names of those of them that run only once a rule has switched them on. */
  readonly off?: readonly string[];
  /** Values by name, as it was declared. A mode that plays a ruleset or a level has only `resolved`. */
  readonly rules?: Tuning;
  /** Its name in the menu, and a few words under that. */
  readonly title?: Words;
  readonly subtitle?: Words;
  /** How it is played, if `description` should not stand for that in every language. */
  readonly howTo?: Words;
  /** Lower comes first in the menu. The game's own are 10 apart, and one without comes after them. */
  readonly order?: number;
  /** The heading that it stands under there. */
  readonly group?: Words;
  /** The parameters that a player may choose in the menu, by name, and `players`. Each choice has a leaderboard of its own. */
  readonly options?: Readonly<Record<string, ModeOption>>;
  /** The name of the stat that the HUD shows first and largest. */
  readonly mainStat?: string;
  /** What holds whatever the player's settings say. */
  readonly handling?: Partial<Handling>;
  /**
   * Tells apart the leaderboards of modes that have had the same name, as a ruleset has after an edit.
   * @internal
   */
  readonly edition?: string;
  /** @internal */
  readonly resolved: ResolvedRuleset;
}

const FIELDS =
  'name description rankedBy figure systems off rules title subtitle howTo order group options mainStat handling'.split(
    ' ',
  );

export function defineMode(declaration: Pick<Mode, 'name' | 'systems'> & Partial<Mode>): Mode & { rules: Tuning } {
  checkKeys('A mode', declaration, FIELDS, ['resolved']);
  const { name, description = '', rankedBy = 'nothing', systems, rules = {} } = declaration;
  if (typeof name !== 'string' || name === '') throw refusal("A mode's name", 'some text', name);
  checkChoice(`${name}.rankedBy`, rankedBy, ['score', 'time', 'nothing']);
  checkSystemList(`${name}.systems`, systems);
  if (![undefined, 'lines', 'survival'].includes(declaration.figure))
    checkCounter(`${name}.figure`, declaration.figure);
  if (!Array.isArray(declaration.off ?? [])) throw refusal(`${name}.off`, 'a list', declaration.off);
  const names = systems.map((system) => system.name);
  for (const each of declaration.off ?? []) checkChoice(`${name}.off`, each, names);
  const resolved = resolveRuleset({ ...declaration, rules });
  const mode = { ...declaration, description, rankedBy, rules, resolved };
  // As in `defineSystem`. A script's mode is in no menu.
  if (import.meta.env.SSR || import.meta.env.DEV) checkMenuEntry(mode);
  return mode;
}

/** The declaration of the parameter that an option sets, with the mode's own value as its default. */
export function paramOfOption(mode: Mode, paramName: string): Param {
  if (paramName === 'players') return { ...PLAYERS_PARAM, default: mode.resolved.well.players ?? 1 };
  const { system, params } = mode.resolved.systems.filter((tuned) => paramName in tuned.params)[0];
  return { ...system.params[paramName], default: params[paramName] } as Param;
}

/** A value for each of a mode's options: the one that is given, if the mode offers that, and otherwise its own. */
export function chosenOptions(mode: Mode, given: Tuning): Record<string, ParamValue> {
  const entries = Object.entries(mode.options ?? {}).map(([paramName, { choices }]): [string, ParamValue] => {
    const [param, value] = [paramOfOption(mode, paramName), given[paramName]];
    const isOffered = choices?.some(([choice]) => choice === value) ?? true;
    return [paramName, isOffered && accepts(param, value) ? value : param.default];
  });
  return Object.fromEntries(entries);
}

/** The modes that have been loaded, as `KNOWN_SYSTEMS` has the systems. */
export const KNOWN_MODES = new LiveMap<Mode>();

export function inMenuOrder(modes: ReadonlyMap<string, Mode>): Mode[] {
  const placeOf = ({ order = Number.MAX_SAFE_INTEGER }: Mode): number => order;
  return [...modes.values()].sort((a, b) => placeOf(a) - placeOf(b));
}

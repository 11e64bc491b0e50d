import { checkKeys, refusal } from '../../engine/params';
import type { System } from '../../engine/system';
import { problem } from '../../formats/reading/problems';
import type { Recording, Replay } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { addToCatalogue, isNamedValue, type NamedValue } from '../../pieces/catalogue';
import { checkSystemList } from '../../rulesets/resolved-ruleset';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import type { Game } from '../blocks/block-game';
import type { Simulation } from '../simulation';
import { gameAtStart, Playback } from './playback';

export interface ReplayOptions {
  /** The game time to stop at. The default is the end. */
  readonly untilMs?: number;
  /** The outside systems, rotations and randomizers that it uses. A system takes the place of a built-in one of its name. */
  readonly catalogue?: Iterable<System | NamedValue>;
}

/** Plays a replay, and returns the game at that time, which can be played on. It throws if a hash differs. */
export function playReplay(replay: Replay, options: ReplayOptions = {}): Game {
  checkKeys('playReplay', options, ['untilMs', 'catalogue']);
  const { untilMs, catalogue = [] } = options;
  if (!(Symbol.iterator in Object(catalogue))) throw refusal('catalogue', 'a list of systems', catalogue);
  const given = [...new Set(catalogue)];
  for (const value of given.filter(isNamedValue)) addToCatalogue(value);
  const systems = given.filter((item) => !isNamedValue(item));
  const outside = checkSystemList('catalogue', systems);
  const all = new Map([...SYSTEMS, ...outside.map((system) => [system.name, system] as const)]);
  const checked = checkReplay(replay);
  if ('level' in checked) throw new Error('This is a replay of Pegs. Play it with playPegReplay from cellfall/pegs.');
  return playChecked(checked, gameAtStart(checked, all), untilMs, all);
}

/** Plays a new game up to a time of its replay. If that fails, the game is disposed of. */
export function playChecked<G extends Simulation>(
  replay: Recording,
  game: G,
  untilMs = Infinity,
  catalogue = game.catalogue(),
): G {
  try {
    if (typeof untilMs !== 'number' || !(untilMs >= 0)) throw refusal('untilMs', 'a number from 0 up', untilMs);
    const playback = new Playback(replay, game, catalogue);
    playback.playTo(Math.floor(untilMs));
    if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);
    return game;
  } catch (error) {
    game.dispose();
    throw error;
  }
}

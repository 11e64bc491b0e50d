import { signal } from '@preact/signals';
import type { PastGame } from '../../formats/saves/past-game';
import '../../modes/first/catalogue';
import { PIECE_SETS, RANDOMIZERS, ROTATIONS } from '../../pieces/catalogue';
import { KNOWN_SYSTEMS } from '../../rulesets/known';
import { inMenuOrder, KNOWN_MODES, type Mode } from '../../rulesets/mode';
import { LEVEL_PREFIX } from '../../rulesets/mode-prefixes';
import type { Ranking } from '../../runtime/leaderboards/ranking';
import { showFileProblems } from './code-edition';

/** The shipped and saved rulesets, as modes. They arrive a moment after the menu. */
export const tunedModes = signal<readonly Mode[]>([]);

/** The names of the shipped ones among those. */
export const shippedNames = signal<readonly string[]>([]);

for (const catalogue of [ROTATIONS, RANDOMIZERS, PIECE_SETS, KNOWN_SYSTEMS, KNOWN_MODES]) showFileProblems(catalogue);

/** In the order of the menu. On the way to a first game, they are not all here yet. */
export function allModes(): Mode[] {
  return [...inMenuOrder(KNOWN_MODES), ...tunedModes.value];
}

export const modeNamed = (name: string): Mode | undefined => allModes().find((mode) => mode.name === name);

/** A ruleset that has been deleted falls back to the first mode. */
export const modeOrFirst = (name: string): Mode => modeNamed(name) ?? allModes()[0];

/** By the rules that it was played under. Without those, a mode that is no longer here is taken to be for score. */
export function rankingOfGame({ mode, board }: Pick<PastGame, 'mode' | 'board'>): Ranking {
  return board ?? modeNamed(mode) ?? { rankedBy: mode.startsWith(LEVEL_PREFIX) ? 'time' : 'score' };
}

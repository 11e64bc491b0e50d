import { signal } from '@preact/signals';
import type { PastGame } from '../../formats/past-game';
import { MODES } from '../../modes/catalogue';
import { LEVEL_PREFIX, type Mode } from '../../rulesets/mode';
import { texts } from '../i18n/texts';

/** The shipped and saved rulesets, as modes. They arrive a moment after the menu. */
export const tunedModes = signal<readonly Mode[]>([]);

/** The names of the shipped ones among those. */
export const shippedNames = signal<readonly string[]>([]);

/** Goes up when the development server has reloaded a system or a mode. */
export const codeEdition = signal(0);

/** In the order of the menu. */
export function allModes(): Mode[] {
  const names = new Set([...Object.keys(texts.modes), ...MODES.keys()]);
  return [...[...names].flatMap((name) => MODES.get(name) ?? []), ...tunedModes.value];
}

/** A ruleset that has been deleted falls back to the first mode. */
export function findMode(name: string): Mode {
  const modes = allModes();
  return modes.find((mode) => mode.name === name) ?? modes[0];
}

/** By the rules that it was played under. Without those, a mode that is no longer here is taken to be for score. */
export function rankedByOfGame({ mode, board }: Pick<PastGame, 'mode' | 'board'>): Mode['rankedBy'] {
  const known = board ?? allModes().find(({ name }) => name === mode);
  return known?.rankedBy ?? (mode.startsWith(LEVEL_PREFIX) ? 'time' : 'score');
}

import type { System } from '../../engine/system';
import { lookUp, translation } from './language';

// Systems and rulesets describe themselves in English. What a translation lacks stays as its author wrote it.

const wordsOf = ({ name }: System): Readonly<Record<string, string>> =>
  lookUp(translation.value?.systems ?? {}, name) ?? {};

export const describeSystem = (system: System): string => lookUp(wordsOf(system), '') ?? system.description;

export const describeParam = (system: System, name: string): string | undefined =>
  lookUp(wordsOf(system), name) ?? system.params[name].description;

/** A unit, or the description of a ruleset that comes with the game. */
export const phrase = (english: string): string => lookUp(translation.value?.phrases ?? {}, english) ?? english;

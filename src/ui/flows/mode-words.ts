import type { Standing } from '../../formats/replay';
import type { Leaderboard } from '../../game/ranking';
import { LEVEL_PREFIX, TUNED_PREFIX } from '../../rulesets/mode';
import { phrase } from '../i18n/declared';
import { formatResult } from '../i18n/format';
import { lookUp } from '../i18n/language';
import { texts } from '../i18n/texts';
import { shippedNames } from '../stores/modes';
import type { PlayStyle } from './filing';

export function wordsFor({ name, description = '' }: { name: string; description?: string }): {
  name: string;
  brief: string;
  goal: string;
} {
  if (name.startsWith(LEVEL_PREFIX))
    return { name: name.slice(LEVEL_PREFIX.length) || texts.menu.levels, brief: '', goal: description };
  if (name.startsWith(TUNED_PREFIX)) {
    // What a player wrote stays as it is, even if it happens to be a phrase that the game has a translation for.
    const worded = shippedNames.value.includes(name) ? phrase : String;
    const goal = worded(description) || texts.menu.tunedGoal;
    return { name: worded(name.slice(TUNED_PREFIX.length)), brief: texts.menu.tuned, goal };
  }
  return lookUp(texts.modes, name) ?? { name, brief: '', goal: description };
}

export const modeTitle = (name: string): string => wordsFor({ name }).name;

export function describeStyle(style: PlayStyle): string {
  const { name, brief } = wordsFor({ name: style.mode });
  if (style.mode === 'classic')
    return `${name} · ${texts.style.drops[style.drops]}, ${texts.style.preview(style.preview)}`;
  if (style.mode === 'marathon') return `${name} · ${texts.style.startLevel(style.startLevel)}`;
  return brief ? `${name} · ${brief}` : name;
}

/** A game's result, as its mode is ranked. */
export function describeOutcome(
  rankedBy: Leaderboard['rankedBy'],
  game: Pick<Standing, 'status' | 'score' | 'timeMs'>,
): string {
  return rankedBy === 'time' && game.status !== 'won' ? texts.leaderboard.noFinish : formatResult({ rankedBy }, game);
}

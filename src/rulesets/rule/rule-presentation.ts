import type { Presentation } from '../../engine/presentation/presentation';
import { counterOf, Counters } from '../../components/counters';
import { RuleFired } from '../../components/events';
import { BLAST_CUE, GARBAGE_CUE } from '../../components/events.cues';
import type { CueDeclaration } from '../../engine/presentation/cues';
import type { StatDeclaration } from '../../engine/presentation/stats';
import type { Words } from '../../engine/presentation/words';
import type { World } from '../../engine/world';
import { GAP, type RuleBody } from './rule';
import { lastingValueOf } from './values';

/** A plain text that happens to be one of the game's own phrases must not be translated. */
export const asWritten = (words: Words): Words => (typeof words === 'string' ? { en: words } : words);

/** The names in braces, in any language of a text. */
export const gapsIn = (words: Words): string[] =>
  Object.values(asWritten(words)).flatMap((text) => Array.from(String(text).matchAll(GAP), ([, name]) => name));

export const changedIn = (words: Words, change: (text: string) => string): Words =>
  typeof words === 'string'
    ? change(words)
    : (Object.fromEntries(Object.entries(words).map(([language, text]) => [language, change(String(text))])) as Words);

/** A name that stands for nothing stays as it is written. */
function filledIn(words: Words, valueIn: (gap: string) => number | string | null | undefined): Words {
  const worded = (value: number | string): string =>
    String(typeof value === 'number' ? Math.round(value * 100) / 100 : value);
  return asWritten(changedIn(words, (text) => text.replace(GAP, (gap, name: string) => worded(valueIn(name) ?? gap))));
}

/** The counters that a rule shows, and what it says and plays. */
export function presentationOfRule(name: string, { then }: RuleBody): Pick<Presentation, 'stats' | 'cues'> {
  type Fired = NonNullable<typeof RuleFired.data>;
  const isOwn = ({ rule, from = 0 }: Fired, place: number): boolean =>
    rule === name && from === then.slice(0, place).findLastIndex((action) => action.do === 'wait') + 1;

  const stats = then.flatMap((action): [string, StatDeclaration][] => {
    if (action.do !== 'show') return [];
    const { counter, label = counter, max } = action;
    const value = (world: World): number | null =>
      world.get(Counters).shownBy[counter] === name ? counterOf(world, counter) : null;
    const most = (world: World): number =>
      typeof max === 'string' ? Number(lastingValueOf(max, world)) || 0 : (max ?? 0);
    const status = (world: World): string => `${counterOf(world, counter)} / ${most(world)}`;
    const worded = (world: World): Words => filledIn(label, (gap) => lastingValueOf(gap, world));
    return [
      [
        counter,
        {
          label: gapsIn(label).length > 0 ? worded : asWritten(label),
          value,
          max: typeof max === 'string' ? (world) => Math.max(most(world), 1) : max,
          status,
          order: -5,
        },
      ],
    ];
  });
  const cues = then.flatMap((action, place): unknown[] => {
    if (action.do === 'say')
      return [
        {
          on: RuleFired,
          text: (data: Fired) =>
            isOwn(data, place) ? filledIn(action.text, (gap) => data.gaps?.[`${place} ${gap}`]) : null,
        },
      ];
    if (action.do === 'notes')
      return [{ on: RuleFired, notes: (data: Fired) => (isOwn(data, place) ? action.notes : null) }];
    if (action.do === 'garbage') return [GARBAGE_CUE];
    return ['clear', 'empty', 'remove-board'].includes(action.do) ? [BLAST_CUE] : [];
  });
  return { stats: Object.fromEntries(stats), cues: cues as CueDeclaration[] };
}

import type { Presentation } from '../../engine/presentation/presentation';
import { counterOf, Counters } from '../../components/counters';
import { RuleFired } from '../../components/events';
import { BLAST_CUE, GARBAGE_CUE } from '../../components/events.cues';
import type { CueDeclaration } from '../../engine/presentation/cues';
import type { StatDeclaration } from '../../engine/presentation/stats';
import type { Words } from '../../engine/presentation/words';
import type { World } from '../../engine/world';
import type { RuleBody } from './rule';

/** A plain text that happens to be one of the game's own phrases must not be translated. */
export const asWritten = (words: Words): Words => (typeof words === 'string' ? { en: words } : words);

/** The counters that a rule shows, and what it says and plays. */
export function presentationOfRule(name: string, { then }: RuleBody): Pick<Presentation, 'stats' | 'cues'> {
  const isOwn = (data: object): boolean => (data as { rule: string }).rule === name;

  const stats = then.flatMap((action): [string, StatDeclaration][] => {
    if (action.do !== 'show') return [];
    const { counter, label = counter, max } = action;
    const value = (world: World): number | null =>
      world.get(Counters).shownBy[counter] === name ? counterOf(world, counter) : null;
    const status = (world: World): string => `${counterOf(world, counter)} / ${max}`;
    return [[counter, { label: asWritten(label), value, max, status, order: -5 }]];
  });
  const cues = then.flatMap((action): unknown[] => {
    if (action.do === 'say')
      return [{ on: RuleFired, text: (data: object) => (isOwn(data) ? asWritten(action.text) : null) }];
    if (action.do === 'notes') return [{ on: RuleFired, notes: (data: object) => (isOwn(data) ? action.notes : null) }];
    if (action.do === 'garbage') return [GARBAGE_CUE];
    return action.do === 'clear' || action.do === 'empty' ? [BLAST_CUE] : [];
  });
  return { stats: Object.fromEntries(stats), cues: cues as CueDeclaration[] };
}

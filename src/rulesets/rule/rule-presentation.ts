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
  const ifOwn =
    <T>(part: T) =>
    (data: object): T | null =>
      (data as { rule: string }).rule === name ? part : null;

  const stats = then.flatMap((action): [string, StatDeclaration][] => {
    if (action.do !== 'show') return [];
    const { counter, label = counter, max } = action;
    const value = (world: World): number | null =>
      world.get(Counters).shownBy[counter] === name ? counterOf(world, counter) : null;
    return [
      [
        counter,
        { label: asWritten(label), value, max, status: (world) => `${counterOf(world, counter)} / ${max}`, order: -5 },
      ],
    ];
  });
  const cues = then.flatMap((action): unknown[] => {
    if (action.do === 'say') return [{ on: RuleFired, text: ifOwn(asWritten(action.text)) }];
    if (action.do === 'notes') return [{ on: RuleFired, notes: ifOwn(action.notes) }];
    if (action.do === 'garbage') return [GARBAGE_CUE];
    return action.do === 'clear' || action.do === 'empty' ? [BLAST_CUE] : [];
  });
  return { stats: Object.fromEntries(stats), cues: cues as CueDeclaration[] };
}

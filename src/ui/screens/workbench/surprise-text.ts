import type { Surprise } from '../../../modes/support/surprises';
import { benchTexts } from '../../texts/bench-texts';
import { lookUp } from '../../texts/language';

/** `supplier` is a system of the catalogue that would fill the gap. */
export function describeSurprise(surprise: Surprise, supplier?: string): string {
  const words = benchTexts.surprises;
  if (surprise.kind !== 'missing' && surprise.kind !== 'early') return words.ofList[surprise.kind];
  const { system, thing } = surprise;
  const need = lookUp(words.needs, thing);
  if (surprise.kind === 'early') {
    const usual = words.late(lookUp(words.events, thing) ?? words.sent(thing));
    return words.early(surprise.source, lookUp(words.whenLate, `${system} ${thing}`) ?? need?.late ?? usual);
  }
  const outcome = need?.missing ?? words.inVain(lookUp(words.without, thing) ?? words.unsent(thing));
  return supplier ? `${outcome} ${words.supplier(supplier)}` : outcome;
}

import type { OrderWarning } from '../../../rulesets/order-warnings';
import { lookUp } from '../../i18n/language';
import { workbenchTexts } from '../../i18n/workbench-texts';

/** `supplier` is a system of the catalogue that would fill the gap. */
export function describeWarning(warning: OrderWarning, supplier?: string): string {
  const words = workbenchTexts.orderWarnings;
  if (warning.kind !== 'missing' && warning.kind !== 'early') return words.ofList[warning.kind];
  const { system, thing } = warning;
  const need = lookUp(words.needs, thing);
  if (warning.kind === 'early') {
    const usual = words.late(lookUp(words.events, thing) ?? words.sent(thing));
    return words.early(warning.source, lookUp(words.whenLate, `${system} ${thing}`) ?? need?.late ?? usual);
  }
  const outcome = need?.missing ?? words.inVain(lookUp(words.without, thing) ?? words.unsent(thing));
  return supplier ? `${outcome} ${words.supplier(supplier)}` : outcome;
}

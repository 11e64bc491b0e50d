import { plainName } from '../../../engine/own-name';
import { supplies, type System } from '../../../engine/system';
import type { OrderWarning } from '../../../rulesets/order-warnings';
import { lookUp, say } from '../../../locales/chosen-language';
import { workbenchTexts } from '../../../locales/en/workbench';

export function describeWarning(
  warning: OrderWarning,
  catalogue: ReadonlyMap<string, System>,
  labelOfKey: (code: string) => string = String,
): string {
  const words = workbenchTexts.orderWarnings;
  if (warning.kind === 'loose-end') {
    const { looseEnd, uncounted, keyTaken } = workbenchTexts.rules;
    const got = String(warning.got);
    return warning.cause === 'key-taken' ? keyTaken(labelOfKey(got)) : warning.cause ? uncounted(got) : looseEnd(got);
  }
  if (warning.kind === 'not-after') return words.notAfter(warning.other);
  if (warning.kind === 'shared-action') return words.sharedAction(warning.other, warning.action);
  if (warning.kind !== 'missing' && warning.kind !== 'early') return words.ofList[warning.kind];
  const { system, thing } = warning;
  const need = lookUp(words.needs, thing);
  if (warning.kind === 'early') {
    const declared = lookUp(catalogue.get(system)?.ifBefore ?? {}, plainName(thing));
    const usual = words.late(lookUp(words.events, thing) ?? words.sent(plainName(thing)));
    return words.early(warning.source, declared ? say(declared) : (need?.late ?? usual));
  }
  const outcome = need?.missing ?? words.inVain(lookUp(words.without, thing) ?? words.unsent(plainName(thing)));
  const supplier = [...catalogue.values()].find((other) => supplies(other, thing));
  return supplier ? `${outcome} ${words.supplier(supplier.name)}` : outcome;
}

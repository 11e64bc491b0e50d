import type { Well } from '../../../../components/resources';
import { findParam } from '../../../../engine/other-systems';
import { checkName, type NumberParam } from '../../../../engine/params';
import type { Words } from '../../../../engine/presentation/words';
import { supplies } from '../../../../engine/system';
import type { SystemEntry } from '../../../../formats/ruleset/ruleset-file';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { naturalPlace, warningsBetween } from '../../../../rulesets/order-warnings';
import { kindOfAction, RULE_ACTIONS, type Field } from '../../../../rulesets/rule/actions';
import { checkRuleBody, RULE_NUMBERS } from '../../../../rulesets/rule/check-rule';
import {
  checkCounter,
  checkRuleCount,
  type Condition,
  type Rule,
  type RuleAction,
  type RuleBody,
} from '../../../../rulesets/rule/rule';
import { changedIn } from '../../../../rulesets/rule/rule-presentation';
import { writtenCountersOf } from '../../../../rulesets/rule/values';
import { tunedListOf } from '../../../../runtime/lists/ruleset-mode';
import { devices } from '../../../stores/player-host';
import type { ListDraft, RuleScope } from '../list-edits';
import { STACK } from './rule-fields';

/** A name that no system has, in the list or out of it. */
function freeName({ entries, catalogue }: Pick<ListDraft, 'entries' | 'catalogue'>, wanted: string): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted}-${copy}`;
    if (!catalogue.has(name) && !entries.some((entry) => entry.name === name)) return name;
  }
}

/** Those that no usual command has. */
const RULE_KEYS = Array.from('BVFGDSEQWTIJKO', (letter) => `Key${letter}`);

/** Those that neither a system nor the player has a use for. */
export function freeKeys({ entries, catalogue }: ListDraft): string[] {
  const taken = tunedListOf(entries, catalogue).flatMap(({ system }) =>
    Object.values(system.keys).flatMap(({ key }) => key),
  );
  return RULE_KEYS.filter((key) => !taken.includes(key) && !devices.commandOfKey(key));
}

const freeKey = (list: ListDraft): string => freeKeys(list).at(0) ?? RULE_KEYS[0];

/** Adds them as one step, and returns the name of the first. It throws if there would be too many. */
export function addRules(list: ListDraft, rules: readonly Rule[]): string {
  const added = rules.map(({ name, ...rule }) => ({
    name: freeName(list, name),
    params: {},
    rule: rule.key ? { ...rule, key: freeKey(list) } : rule,
  }));
  const [first, ...others] = tunedListOf([added[0], ...list.entries], list.catalogue).map(({ system }) => system);
  setEntries(list, list.entries.toSpliced(naturalPlace(others, first), 0, ...added));
  return added[0].name;
}

/** It throws, and changes nothing, if the rule is wrong. */
export function changeRule(list: ListDraft, name: string, changed: object): void {
  const rule = checkRuleBody(name, changed);
  const entries = list.entries.map((entry) => (entry.name === name ? { ...entry, rule } : entry));
  const [before, after] = [list.entries, entries].map((each) => writtenCountersOf(tunedListOf(each, list.catalogue)));
  const [from, to] = [
    before.find((counter) => !after.includes(counter)),
    after.find((counter) => !before.includes(counter)),
  ];
  // The one place that counted it has another name for it now, so those that use it follow.
  if (from === undefined || to === undefined) setEntries(list, entries);
  else renameCounter({ ...list, entries }, from, to, true);
}

/** In every rule and text, and in the ranking. It throws if the name is wrong or taken. */
export function renameCounter(list: ListDraft, from: string, to: string, isMade = false): void {
  checkCounter(from, to);
  if (!isMade && list.scope?.vocabulary.counters.includes(to)) throw new Error(workbenchTexts.rules.counterTaken(to));
  const script = list.scope?.list.find(({ system }) =>
    new RegExp(`['"\`]${from}['"\`]`).test(system.script?.source ?? ''),
  );
  if (script) throw new Error(workbenchTexts.rules.counterInScript(script.system.name));
  const renamed = list.entries.map((entry) =>
    entry.rule ? { ...entry, rule: checkRuleBody(entry.name, withCounterRenamed(entry.rule, from, to)) } : entry,
  );
  list.edit(renamed, undefined, [from, to]);
}

export function withCounterRenamed(rule: RuleBody, from: string, to: string): RuleBody {
  const renamed = <T extends object>(part: T, holdsOf: (key: string) => 'name' | 'text' | false): T =>
    Object.fromEntries(
      Object.entries(part).map(([key, value]: [string, unknown]) => {
        if (holdsOf(key) === 'text' && value)
          return [key, changedIn(value as Words, (text) => text.replaceAll(`{${from}}`, `{${to}}`))];
        return [key, value === from && holdsOf(key) ? to : value];
      }),
    ) as T;
  const inAction = (action: RuleAction) => (key: string) => {
    const field = (kindOfAction(action).fields as Partial<Record<string, Field>>)[key];
    if (field === 'text' || field === 'label') return 'text';
    return (typeof field === 'object' || field === 'counter' || field === 'max' || field === 'setting') && 'name';
  };
  const inCondition =
    ({ value, to: other }: Condition) =>
    (key: string) =>
      key !== 'is' && typeof other !== 'object' && !['piece', 'spin'].includes(value) && 'name';
  return {
    ...renamed(rule, (key) => (key === 'seconds' || key === 'every') && 'name'),
    ...(rule.if && { if: rule.if.map((each) => renamed(each, inCondition(each))) }),
    then: rule.then.map((action) => renamed(action, inAction(action))),
  };
}

/** Returns the name as it was taken: what was typed, in the letters that a name can have. Rules that switch it follow. */
export function renameRule(list: ListDraft, name: string, typed: string): string {
  const plain = typed
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .trim()
    .replace(/[^\w-]+/g, '-')
    .replace(/^[^a-z]+|-+$/gi, '');
  if (plain === name) return name;
  const next = freeName(list, checkName('A rule', plain || typed));
  const followed = (action: RuleAction): RuleAction =>
    'system' in action && action.system === name ? { ...action, system: next } : action;
  const entries = list.entries.map(({ rule, ...entry }) => {
    const own = entry.name === name ? next : entry.name;
    return rule ? { ...entry, name: own, rule: checkRuleBody(own, { ...rule, then: rule.then.map(followed) }) } : entry;
  });
  list.edit(entries);
  return next;
}

function setEntries(list: ListDraft, entries: readonly SystemEntry[]): void {
  checkRuleCount(
    'systems',
    entries.map(({ rule }) => rule),
  );
  list.edit(withSuppliers(list, entries));
}

/** A rule that now looks at spins, or waits for a hold, brings the system that makes them. */
function withSuppliers(
  { entries: before, catalogue }: ListDraft,
  entries: readonly SystemEntry[],
): readonly SystemEntry[] {
  const lackedBy = (list: readonly SystemEntry[]): string[] =>
    warningsBetween(tunedListOf(list, catalogue)).flatMap((warning) =>
      warning.kind === 'missing' ? warning.thing : [],
    );
  const thing = lackedBy(entries).find((each) => !lackedBy(before).includes(each));
  const supplier = [...catalogue.values()].find((system) => thing && supplies(system, thing));
  if (!supplier) return entries;
  const systems = tunedListOf(entries, catalogue).map(({ system }) => system);
  return entries.toSpliced(naturalPlace(systems, supplier), 0, { name: supplier.name, params: {} });
}

export function withTrigger(list: ListDraft, { every, if: conditions, then }: RuleBody, when: string): RuleBody {
  const own = { time: { seconds: RULE_NUMBERS.seconds.default }, key: { key: freeKey(list) } }[when];
  return { when, ...own, every: when === 'start' ? 1 : every, if: conditions, then };
}

/** A condition on a value, which keeps what it can of the one that it replaces. */
export function conditionOn(value: string, well: Well, old?: Condition): Condition {
  if (value === STACK) return { value: 'stack', is: '=', to: [] };
  const own = {
    item: ['=', 'gift'],
    spin: ['=', 'full'],
    piece: ['=', well.pieces[0]],
    chance: ['<', 50],
    cleared: ['=', 1],
  }[value] as [Condition['is'], Condition['to']] | undefined;
  const isKept = typeof old?.to === 'number' && old.value !== 'chance' && old.value !== 'cleared';
  const [is, to] = Array.isArray(own) ? own : isKept ? [old.is, old.to] : (['>=', 1] as const);
  return { value, is, to };
}

export const paramsFor = (kind: RuleAction['do'], { list, vocabulary }: RuleScope): string[] =>
  vocabulary.params.filter((name) => kind === 'tune' || 'min' in (findParam(list, name)?.declared ?? {}));

/** An action of a kind, with something sound in each field. */
export function newAction(kind: RuleAction['do'], scope: RuleScope): RuleAction {
  const { well, list, vocabulary } = scope;
  const param = paramsFor(kind, scope).at(0) ?? 'system.name';
  const usual: Record<Exclude<Field, NumberParam>, unknown> = {
    counter: vocabulary.counters.at(0) ?? workbenchTexts.rules.firstCounter,
    label: undefined,
    max: undefined,
    text: workbenchTexts.rules.firstText,
    notes: 'C4 E4 G4',
    pieces: well.pieces[0],
    param,
    setting: findParam(list, param)?.value ?? 0,
    system: (list.find(({ off }) => off) ?? list[0]).system.name,
    switch: true,
    board: [],
    item: 'gift',
    unit: 'seconds',
  };
  const fields = Object.entries<Field>(RULE_ACTIONS[kind].fields).map(([key, field]) => [
    key,
    typeof field === 'string' ? usual[field] : field.default,
  ]);
  return { do: kind, ...Object.fromEntries(fields) } as RuleAction;
}

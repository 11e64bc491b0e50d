import type { ParamValue } from '../../../../engine/params';
import type { Words } from '../../../../engine/presentation/words';
import type { Rows } from '../../../../entities/boards';
import { kindOfAction, type Field } from '../../../../rulesets/rule/actions';
import type { RuleState } from '../../../../rulesets/rule/define-rule';
import type { Amount, Condition, RuleAction, RuleBody } from '../../../../rulesets/rule/rule';
import { asWritten } from '../../../../rulesets/rule/rule-presentation';
import type { Vocabulary } from '../../../../rulesets/rule/vocabulary';
import { lookUp, say } from '../../../../locales/chosen-language';
import { formatNumber } from '../../../../locales/format';
import { texts } from '../../../../locales/en/core';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { labels } from '../../../stores/player-host';

// A rule and its parts in words.

/** `SpinMade` as "spin made". */
const spaced = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ').toLowerCase();

export function triggerName(when: string): string {
  const words = workbenchTexts.rules;
  return lookUp(words.triggers, when) ?? lookUp(words.events, when) ?? spaced(when);
}

export function valueName(name: string, { stats }: Vocabulary): string {
  const usual = lookUp(workbenchTexts.rules.values, name);
  const { label, group } = stats.find((stat) => stat.name === name)?.stat ?? {};
  if (usual ?? (!label || typeof label === 'function')) return usual ?? name;
  return group ? `${say(group)}: ${say(label)}` : say(label);
}

export const SIGNS = { '=': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' };

export function wordValue(name: string, value: number | string | null): string {
  if (typeof value === 'number') return formatNumber(value);
  return (name === 'spin' ? lookUp(workbenchTexts.rules.spins, value ?? '') : value) ?? '–';
}

function conditionText({ value, is, to }: Condition, vocabulary: Vocabulary): string {
  if (typeof to === 'object')
    return `${workbenchTexts.rules.stack} ${lookUp(workbenchTexts.rules.stackSigns, is) ?? is}`;
  if (value === 'chance' && is === '<') return workbenchTexts.rules.byChance(wordValue(value, to));
  return `${valueName(value, vocabulary)} ${SIGNS[is]} ${typeof to === 'string' && value !== 'spin' ? valueName(to, vocabulary) : wordValue(value, to)}`;
}

function actionText(action: RuleAction, vocabulary: Vocabulary): string {
  const { rules } = workbenchTexts;
  const fields = Object.entries<Field>(kindOfAction(action).fields).map(([key, field]) => {
    const value = (action as Partial<Record<string, ParamValue | Words>>)[key] ?? '';
    if (typeof value === 'number') return formatNumber(value);
    if (field === 'unit') return rules.units[value as keyof typeof rules.units];
    if (field === 'board') return formatNumber((value as unknown as Rows).length);
    if (typeof value === 'boolean') return texts[value ? 'on' : 'off'].toLowerCase();
    return typeof field === 'string' ? say(asWritten(value)) : `(${valueName(value as string, vocabulary)})`;
  });
  return rules.actions[action.do][1](...fields);
}

export function sentenceOf(rule: RuleBody, vocabulary: Vocabulary): string {
  const words = workbenchTexts.rules;
  const { when, seconds = 0, key, every } = rule;
  const amountText = (amount: Amount): string =>
    typeof amount === 'number' ? formatNumber(amount) : `(${valueName(amount, vocabulary)})`;
  const trigger =
    { time: words.everySeconds(amountText(seconds)), key: words.whenKey(key && labels.key(key)) }[when] ??
    words.whenThat(triggerName(when));
  const conditions = rule.if?.map((condition) => conditionText(condition, vocabulary));
  const parts = [
    trigger,
    every && (typeof every === 'number' ? words.everyNth(every) : words.everyTimes(amountText(every))),
    conditions && words.ifThat(conditions.join(words.and)),
  ];
  return `${parts.filter(Boolean).join(', ')}: ${rule.then.map((action) => actionText(action, vocabulary)).join(', ')}.`;
}

/** How often it has fired, and why it did not the last time. */
export function reportOf(rule: RuleBody, { fired, triggers, miss }: RuleState, vocabulary: Vocabulary): string {
  const words = workbenchTexts.rules;
  const condition = typeof miss === 'object' && miss && rule.if?.at(miss.condition);
  const why = condition
    ? words.missed(conditionText(condition, vocabulary), wordValue(condition.value, miss.saw))
    : miss === 'work'
      ? words.heldBack
      : typeof rule.every === 'number' && words.counted(triggers % rule.every, rule.every);
  return [words.fired(fired), why].filter(Boolean).join(' ');
}

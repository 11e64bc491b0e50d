import { RuleFired } from '../../components/events';
import {
  checkKeys,
  checkName,
  checkObject,
  checkParam,
  errorWithFacts,
  quote,
  refusal,
  type NumberParam,
} from '../../engine/params';
import { checkNotes } from '../../engine/presentation/cues';
import { checkWords, type Words } from '../../engine/presentation/words';
import { ACTIONS, isAction } from '../../rules/actions';
import { RULE_ACTIONS, type Field } from './actions';
import { COMPARISONS, RULE_LIMITS, TRIGGERS, type Condition, type RuleAction, type RuleBody } from './rule';
import { isUsualValue, SPIN_NAMES, VALUES } from './values';

export const RULE_NUMBERS = {
  seconds: { default: 30, min: 0.1, max: 86_400 },
  every: { default: 1, min: 1, max: 1_000_000 },
  to: { default: 0, min: -1e15, max: 1e15, takesFractions: true },
  max: { default: 0, min: 0, max: 1e9 },
} satisfies Record<string, NumberParam>;

/** What a ruleset can be ranked by, beside a counter. */
export const RANKINGS = ['score', 'time', 'survival', 'lines', 'nothing'];

/** With a letter in it, so that it is never taken for a number. */
const COUNTER = /^(?=.{0,23}\p{L})[\p{L}\p{N}][\p{L}\p{M}\p{N} -]{0,23}$/u;

type Check = (name: string, value: unknown) => unknown;

const matching =
  (pattern: RegExp, allowed: string) =>
  (name: string, value: unknown): string => {
    if (typeof value === 'string' && pattern.test(value)) return value;
    throw refusal(name, allowed, value);
  };

const checkValueName = matching(
  new RegExp(`${COUNTER.source}|^[\\w-]{1,80}(\\.[\\w-]{1,80})?$`, 'u'),
  `one of ${Object.keys(VALUES).join(', ')}, or the name of a counter or a stat`,
);

export function checkCounter(name: string, value: unknown): string {
  const taken = [...new Set([...Object.keys(VALUES), ...RANKINGS])];
  if (typeof value === 'string' && COUNTER.test(value) && !taken.includes(value)) return value;
  if (typeof value === 'string' && taken.includes(value))
    throw errorWithFacts(`${name} must be none of ${taken.join(', ')}; got ${quote(value)}.`, 'takenName', value);
  throw refusal(
    name,
    'a name of up to 24 letters, digits, spaces and hyphens, with a letter among them and no hyphen first',
    value,
  );
}

function checkText(name: string, given: unknown): Words {
  const words = checkWords(name, given);
  const texts = typeof words === 'string' ? [words] : Object.values(words);
  const isFit = (text = ''): boolean => text.trim() !== '' && text.length <= RULE_LIMITS.text && !/\p{Cc}/u.test(text);
  if (texts.length <= 10 && texts.every(isFit)) return words;
  throw refusal(name, `a line of 1 to ${RULE_LIMITS.text} characters`, texts.find((text) => !isFit(text)) ?? words);
}

const optional =
  (check: Check): Check =>
  (name, value) =>
    value === undefined ? value : check(name, value);

const FIELD_CHECKS: Record<Exclude<Field, NumberParam>, Check> = {
  counter: checkCounter,
  label: optional(checkText),
  max: optional((name, value) => checkParam(name, RULE_NUMBERS.max, value) || undefined),
  text: checkText,
  notes: checkNotes,
  pieces: matching(
    new RegExp(`^[a-zA-WYZ\\d]{1,${RULE_LIMITS.pieces}}$`),
    `1 to ${RULE_LIMITS.pieces} letters of pieces, such as "TI"`,
  ),
  param: matching(/^[a-z][\w-]{0,79}\.[\w-]{1,80}$/i, 'a parameter in full, such as "lock.lockDelayMs"'),
  setting(name, value) {
    if (typeof value === 'boolean' || Number.isFinite(value) || (typeof value === 'string' && value.length <= 80))
      return value;
    throw refusal(name, 'a number, a word, true or false', value);
  },
  system: matching(/^[a-z][\w-]{0,79}$/i, "a system's name"),
  switch: (name, value) => checkParam(name, { default: true }, value),
};

/** Those of its fields that have a value. */
const given = (fields: Record<string, unknown>): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

function checkList<T>(
  name: string,
  list: unknown,
  least: number,
  most: number,
  check: (name: string, item: unknown) => T,
): T[] {
  if (!Array.isArray(list)) throw refusal(name, 'a list', list);
  if (list.length < least || list.length > most) throw refusal(name, `a list of ${least} to ${most}`, list.length);
  return list.map((item, index) => check(`${name}[${index}]`, item));
}

const oneOf = (name: string, value: unknown, choices: readonly string[]): string =>
  String(checkParam(name, { default: '', choices }, value));

function checkAmount(name: string, range: NumberParam, amount: unknown): unknown {
  const isValue = typeof amount === 'string' && !['piece', 'spin'].includes(amount) && /\p{L}/u.test(amount);
  return isValue ? checkValueName(name, amount) : checkParam(name, range, amount);
}

function checkCondition(name: string, condition: unknown): Condition {
  const fields = checkKeys(name, condition, ['value', 'is', 'to']);
  const value = checkValueName(`${name}.value`, fields.value);
  const [field, { to }] = [`${name}.to`, fields];
  const is = oneOf(`${name}.is`, fields.is, value === 'spin' || value === 'piece' ? ['=', '!='] : COMPARISONS);
  if (value === 'spin') oneOf(field, to, SPIN_NAMES);
  else if (value === 'piece') matching(/^[a-zA-WYZ\d]$/, 'the letter of a piece')(field, to);
  // A stat may be a text. Any other value is compared with a number, or with another value.
  else if (!isUsualValue(value) && typeof to === 'string' && (is === '=' || is === '!=')) checkText(field, to);
  else checkAmount(field, RULE_NUMBERS.to, to);
  return { value, is, to } as Condition;
}

function checkAction(name: string, action: unknown): RuleAction {
  const kind = oneOf(`${name}.do`, checkObject(name, action).do, Object.keys(RULE_ACTIONS)) as RuleAction['do'];
  const declared = Object.entries<Field>(RULE_ACTIONS[kind].fields);
  const values = checkKeys(name, action, ['do', ...declared.map(([key]) => key)]);
  const checked = declared.map(([key, field]): [string, unknown] => {
    const [path, value] = [`${name}.${key}`, values[key]];
    if (typeof field === 'string') return [key, FIELD_CHECKS[field](path, value)];
    return [key, checkAmount(path, field, value)];
  });
  return given({ do: kind, ...Object.fromEntries(checked) }) as RuleAction;
}

function checkTrigger(name: string, when: unknown): string {
  if (
    typeof when === 'string' &&
    (Object.hasOwn(TRIGGERS, when) || /^[A-Z]\w{0,79}$/.test(when)) &&
    when !== RuleFired.name
  )
    return when;
  throw refusal(
    name,
    `one of ${Object.keys(TRIGGERS).map(quote).join(', ')}, or the name of an event, such as "SpinMade"`,
    when,
  );
}

/** Checks a rule by itself, and returns it as it is stored. What its names stand for depends on the list that it is in. */
export function checkRuleBody(name: string, body: unknown): RuleBody {
  checkName('A rule', name);
  if (name.length > RULE_LIMITS.text) throw refusal("A rule's name", `at most ${RULE_LIMITS.text} characters`, name);
  const when = checkTrigger(`${name}.when`, checkObject(name, body).when);
  const own = { time: ['seconds'], key: ['key', 'label'] }[when] ?? [];
  const {
    seconds,
    key,
    label,
    every = 1,
    if: conditions = [],
    then,
  } = checkKeys(name, body, ['when', ...own, 'every', 'if', 'then']);
  if (when === 'key' && isAction(name))
    throw refusal("A rule's name", `none of ${ACTIONS.join(', ')} if it has a key`, name);
  const checked = checkList(`${name}.if`, conditions, 0, RULE_LIMITS.conditions, checkCondition);
  return given({
    when,
    seconds: when === 'time' ? checkParam(`${name}.seconds`, RULE_NUMBERS.seconds, seconds) : undefined,
    key: optional(matching(/^[A-Z][A-Za-z\d]{1,31}$/, 'a key\'s code, such as "KeyV"'))(`${name}.key`, key),
    label: FIELD_CHECKS.label(`${name}.label`, label),
    every: every === 1 ? undefined : checkParam(`${name}.every`, RULE_NUMBERS.every, every),
    if: checked.length > 0 ? checked : undefined,
    then: checkList(`${name}.then`, then, 1, RULE_LIMITS.actions, checkAction),
  }) as RuleBody;
}

export function checkRuleCount(name: string, rules: readonly (object | undefined)[]): void {
  const bodies = rules.filter((rule) => rule !== undefined) as RuleBody[];
  const withKeys = bodies.filter(({ when }) => when === 'key');
  if (bodies.length > RULE_LIMITS.rules)
    throw refusal(`The rules in ${name}`, `at most ${RULE_LIMITS.rules}`, bodies.length);
  if (withKeys.length > RULE_LIMITS.keyRules)
    throw refusal(`The rules with a key in ${name}`, `at most ${RULE_LIMITS.keyRules}`, withKeys.length);
}

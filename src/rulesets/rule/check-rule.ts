import * as v from 'valibot';
import { RuleFired } from '../../components/events';
import {
  checkKeys,
  checkName,
  checkObject,
  checkParam,
  quote,
  refusal,
  type NumberParam,
  type Param,
} from '../../engine/params';
import { checkNotes } from '../../engine/presentation/cues';
import { checkWords, type Words } from '../../engine/presentation/words';
import { TETROMINOES } from '../../geometry/shapes';
import { ACTIONS, isAction } from '../../geometry/tables/actions';
import { isPattern, readPattern } from '../../pieces/pattern';
import { RULE_ACTIONS, type Field } from './actions';
import {
  checkBoard,
  checkCounter,
  COMPARISONS,
  COUNTER,
  RULE_LIMITS,
  STACK_COMPARISONS,
  TRIGGERS,
  VALUE_NAMES,
  WAIT_UNITS,
  type RuleAction,
  type RuleBody,
} from './rule';
import { isUsualValue, SPIN_NAMES } from './values';

export const RULE_NUMBERS = {
  seconds: { default: 30, min: 0.1, max: 86_400 },
  every: { default: 1, min: 1, max: 1_000_000 },
  to: { default: 0, min: -1e15, max: 1e15, takesFractions: true },
  max: { default: 0, min: 0, max: 1e9 },
} satisfies Record<string, NumberParam>;

type Schema = v.GenericSchema;
type Fields = Readonly<Record<string, unknown>>;

/** A check that throws, as a schema. Its issue holds the check, to be run again when the field's name is known. */
const checkedBy = <T>(check: (name: string, value: unknown) => T): v.GenericSchema<unknown, T> =>
  v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      try {
        return check('', value);
      } catch {
        addIssue({ input: (name: string) => check(name, value) });
        return NEVER;
      }
    }),
  );

const only = (isFit: (value: unknown) => boolean, allowed: string): Schema =>
  checkedBy((name, value) => {
    if (isFit(value)) return value;
    throw refusal(name, allowed, value);
  });

const matching = (pattern: RegExp, allowed: string): Schema =>
  only((value) => typeof value === 'string' && pattern.test(value), allowed);
const within = (param: Param): Schema => checkedBy((name, value) => checkParam(name, param, value));
const oneOf = (choices: readonly string[]): Schema => within({ default: '', choices });

/** A field that is left out when it has its usual value. */
const unless = (usual: unknown, schema: Schema): Schema =>
  v.pipe(
    v.optional(schema),
    v.transform((value) => (value === usual ? undefined : value)),
  );

/** A misspelt key is named before the field that it leaves empty. The result has only the fields with a value. */
function fields(entries: Record<string, Schema>): Schema {
  const keys = Object.keys(entries);
  const empty = Object.fromEntries(keys.map((key) => [key, undefined]));
  return v.pipe(
    checkedBy((name, value) => ({ ...empty, ...checkKeys(name, value, keys) })),
    v.object(entries),
    v.transform((all) => Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined))),
  );
}

/** An object whose other fields depend on one, which is checked first. */
function depending(key: string, schema: Schema, othersOf: (given: Fields) => Record<string, Schema>): Schema {
  return v.pipe(
    checkedBy((name, value): unknown => ({ [key]: undefined, ...checkObject(name, value) })),
    v.lazy((given) =>
      v.is(schema, (given as Fields)[key])
        ? fields({ [key]: schema, ...othersOf(given as Fields) })
        : v.object({ [key]: schema }),
    ),
  );
}

function listOf(item: Schema, least: number, most: number): v.GenericSchema<unknown, unknown[]> {
  const sized = checkedBy((name, list): unknown[] => {
    if (!Array.isArray(list)) throw refusal(name, ['list'], list);
    if (list.length < least || list.length > most) throw refusal(name, `a list of ${least} to ${most}`, list.length);
    return list;
  });
  return v.pipe(sized, v.array(item));
}

function checkText(name: string, given: unknown): Words {
  const words = checkWords(name, given);
  const texts = typeof words === 'string' ? [words] : Object.values(words);
  const isFit = (text = ''): boolean => text.trim() !== '' && text.length <= RULE_LIMITS.text && !/\p{Cc}/u.test(text);
  if (texts.length <= 10 && texts.every(isFit)) return words;
  throw refusal(name, `a line of 1 to ${RULE_LIMITS.text} characters`, texts.find((text) => !isFit(text)) ?? words);
}

/** Which pieces the well has is not known here, so a pattern's own letters count as such. */
function checkPieces(name: string, given: unknown): string {
  if (typeof given === 'string' && given.length <= 200 && isPattern(given)) {
    const own = given.replace(/(?<=[*\]])p\d+|[^a-zA-WYZ\d]/g, '');
    readPattern(given, [...new Set(TETROMINOES + own)].join(''));
    return given;
  }
  if (typeof given === 'string' && given.length <= RULE_LIMITS.pieces && /^[a-zA-WYZ\d]+$/.test(given)) return given;
  throw refusal(
    name,
    `1 to ${RULE_LIMITS.pieces} letters of pieces, such as "TI", or a pattern of up to 200 characters`,
    given,
  );
}

const Text = checkedBy(checkText);

const ValueName = matching(
  new RegExp(`${COUNTER.source}|^[\\w-]{1,80}(\\.[\\w-]{1,80})?$`, 'u'),
  `one of ${VALUE_NAMES.join(', ')}, or the name of a counter or a stat`,
);

const amount = (range: NumberParam): Schema =>
  v.lazy((given) =>
    typeof given === 'string' && !['piece', 'spin'].includes(given) && /\p{L}/u.test(given) ? ValueName : within(range),
  );

const FIELDS: Record<Exclude<Field, NumberParam>, Schema> = {
  counter: checkedBy(checkCounter),
  label: v.optional(Text),
  max: unless(0, amount(RULE_NUMBERS.max)),
  text: Text,
  notes: checkedBy(checkNotes),
  pieces: checkedBy(checkPieces),
  board: checkedBy(checkBoard),
  item: matching(/^[\w-]{1,40}$/, 'a name of up to 40 letters, digits and hyphens'),
  unit: oneOf(WAIT_UNITS),
  param: matching(/^[a-z][\w-]{0,79}\.[\w-]{1,80}$/i, 'a parameter in full, such as "lock.lockDelayMs"'),
  setting: only(
    (value) =>
      typeof value === 'boolean' || Number.isFinite(value) || (typeof value === 'string' && value.length <= 80),
    'a number, a word, true or false',
  ),
  system: matching(/^[a-z][\w-]{0,79}$/i, "a system's name"),
  switch: within({ default: true }),
};

const Condition = v.lazy((given) => {
  const { value, is, to } = Object(given) as Fields;
  const equality = { value: ValueName, is: oneOf(['=', '!=']) };
  if (Array.isArray(to)) return fields({ value: oneOf(['stack']), is: oneOf(STACK_COMPARISONS), to: FIELDS.board });
  if (value === 'spin') return fields({ ...equality, to: oneOf(SPIN_NAMES) });
  if (value === 'piece') return fields({ ...equality, to: matching(/^[a-zA-WYZ\d]$/, 'the letter of a piece') });
  // A stat may be a text. Any other value is compared with a number, or with another value.
  const isText =
    typeof value === 'string' && !isUsualValue(value) && typeof to === 'string' && (is === '=' || is === '!=');
  return fields({ value: ValueName, is: oneOf(COMPARISONS), to: isText ? Text : amount(RULE_NUMBERS.to) });
});

const Action = depending('do', oneOf(Object.keys(RULE_ACTIONS)), (action) => {
  const declared = Object.entries<Field>(RULE_ACTIONS[action.do as RuleAction['do']].fields);
  return Object.fromEntries(
    declared.map(([key, field]) => [key, typeof field === 'string' ? FIELDS[field] : amount(field)]),
  );
});

const Trigger = only(
  (when) =>
    typeof when === 'string' &&
    (Object.hasOwn(TRIGGERS, when) || /^[A-Z]\w{0,79}$/.test(when)) &&
    when !== RuleFired.name,
  `one of ${Object.keys(TRIGGERS).map(quote).join(', ')}, or the name of an event, such as "SpinMade"`,
);

const Body = depending('when', Trigger, ({ when }) => ({
  ...(when === 'time' && { seconds: amount(RULE_NUMBERS.seconds) }),
  ...(when === 'key' && {
    key: v.optional(matching(/^[A-Z][A-Za-z\d]{1,31}$/, 'a key\'s code, such as "KeyV"')),
    label: FIELDS.label,
  }),
  every: unless(1, amount(RULE_NUMBERS.every)),
  if: v.optional(
    v.pipe(
      listOf(Condition, 0, RULE_LIMITS.conditions),
      v.transform((list) => (list.length > 0 ? list : undefined)),
    ),
  ),
  then: listOf(Action, 1, RULE_LIMITS.actions),
}));

/** Checks a rule by itself, and returns it as it is stored. What its names stand for depends on the list that it is in. */
export function checkRuleBody(name: string, body: unknown): RuleBody {
  checkName('A rule', name);
  if (name.length > RULE_LIMITS.text) throw refusal("A rule's name", ['charactersUpTo', RULE_LIMITS.text], name);
  const { output, issues } = v.safeParse(Body, body, { abortEarly: true });
  if (issues) {
    const [{ path = [], input: refuse }] = issues;
    const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    (refuse as (name: string) => never)(name + steps.join(''));
  }
  const rule = output as RuleBody;
  if (rule.when === 'key' && isAction(name))
    throw refusal("A rule's name", `none of ${ACTIONS.join(', ')} if it has a key`, name);
  return rule;
}

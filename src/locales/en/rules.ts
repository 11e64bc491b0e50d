import type { RuleAction } from '../../rulesets/rule/rule';
import { counted, formatNumber } from '../format';

/** Its name in the menu, how it reads in a sentence, and the name of each of its fields. */
type ActionWords = readonly [name: string, sentence: (...fields: string[]) => string, ...fieldNames: string[]];

const rowsOf = (rows: string): string => (rows === '1' ? 'row' : 'rows');

const isNegative = (amount: string): boolean => amount.startsWith('-');

const ACTIONS: Record<RuleAction['do'], ActionWords> = {
  win: ['win', () => 'win'],
  lose: ['lose', () => 'lose'],
  garbage: ['add garbage', (rows) => `add ${rows} garbage ${rowsOf(rows)}`, 'rows'],
  points: [
    'add points',
    (amount) => (isNegative(amount) ? `take ${amount.slice(1)} points` : `add ${amount} points`),
    'amount',
  ],
  add: ['add to a counter', (amount, counter) => `add ${amount} to ${counter}`, 'amount', 'counter'],
  set: ['set a counter', (counter, to) => `set ${counter} to ${to}`, 'counter', 'to'],
  show: ['show a counter', (counter) => `show ${counter}`, 'counter', 'label', 'bar is full at'],
  say: ['say a text', (text) => `say “${text}”`, 'text'],
  notes: ['play notes', (notes) => `play ${notes}`, 'notes'],
  clear: [
    'clear the lowest rows',
    (rows) => `clear the lowest ${rows === '1' ? '' : `${rows} `}${rowsOf(rows)}`,
    'rows',
  ],
  empty: ['empty the well', () => 'empty the well'],
  next: ['set the next pieces', (pieces) => `deal ${pieces} next`, 'letters'],
  tune: ['set a parameter', (param, to) => `set ${param} to ${to}`, 'parameter', 'to'],
  adjust: [
    'add to a parameter',
    (param, by) => (isNegative(by) ? `lower ${param} by ${by.slice(1)}` : `raise ${param} by ${by}`),
    'parameter',
    'amount',
  ],
  switch: ['switch a system', (system, on) => `switch ${system} ${on}`, 'system', 'to'],
};

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const nth = (count: number): string =>
  formatNumber(count) + (ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)] ?? 'th');

export const rules = {
  add: 'Add a rule',
  chooseRecipe: 'Choose one to start from. You can change every part of it.',
  when: 'When',
  every: 'Every',
  if: 'If',
  then: 'Then',
  name: 'Name',
  triggers: {
    start: 'the game starts',
    spawn: 'a piece appears',
    lock: 'a piece locks',
    clear: 'lines are cleared',
    hold: 'a piece is held',
    level: 'the level rises',
    'top-out': 'the stack tops out',
    time: 'some seconds pass',
    key: 'a key is pressed',
  },
  otherEvents: 'Other events',
  /** One that is not here goes by its name. */
  events: {
    PieceSteered: 'a key steers the piece',
    PieceMoved: 'the piece is moved',
    SoftDropped: 'a piece is soft-dropped',
    HardDropped: 'a piece is hard-dropped',
    SpinMade: 'a spin is made',
    FinesseFaulted: 'a finesse fault is made',
    BackToBackMade: 'a back-to-back is made',
    ComboMade: 'a combo grows',
    PerfectClearMade: 'a clear empties the well',
    BonusEarned: 'a bonus is earned',
    CellsDestroyed: 'cells are destroyed',
    GarbageRaised: 'garbage rises',
  },
  seconds: 'Seconds',
  key: 'Key',
  keyLabel: 'Its label',
  startRestarts: 'A change to this rule restarts the game.',
  everyHelp: 'Every so many times',
  times: 'times, counted before the conditions are tested',
  value: 'Value',
  comparison: 'Comparison',
  comparedTo: 'Compared to',
  values: {
    cleared: 'lines this time',
    spin: 'spin',
    piece: 'piece',
    combo: 'combo',
    score: 'score',
    lines: 'lines in all',
    level: 'level',
    time: 'seconds played',
    height: 'stack height',
    chance: 'a chance of',
  },
  spins: { none: 'none', mini: 'mini T-spin', full: 'T-spin' },
  counters: 'Counters',
  stats: 'Totals and other figures',
  addCondition: 'Condition',
  removeCondition: 'Remove the condition',
  action: 'Action',
  actions: ACTIONS,
  addAction: 'Action',
  removeAction: 'Remove the action',
  useValue: 'Use a value',
  useNumber: 'Use a number',
  firstCounter: 'count',
  firstText: 'Nice!',
  showCode: 'Show as code',
  hideCode: 'Hide the code',
  copyCode: 'Copy the code',
  whenThat: (trigger: string) => `When ${trigger}`,
  whenKey: (key?: string) => `When ${key ?? 'its key'} is pressed`,
  everySeconds: (seconds: string) => `Every ${seconds} s`,
  everyNth: (count: number) => `every ${nth(count)} time`,
  ifThat: (conditions: string) => `if ${conditions}`,
  and: ' and ',
  byChance: (percent: string) => `a chance of ${percent}% comes up`,
  fired: (count: number) => (count === 0 ? 'Not fired yet.' : `Fired ${counted(count, 'time')}.`),
  counted: (count: number, every: number) => `${formatNumber(count)} of ${formatNumber(every)} towards the next.`,
  missed: (condition: string, saw: string) => `Last time, “${condition}” failed: it was ${saw}.`,
  heldBack: 'It was held back, because the rules did too much in one second.',
  looseEnd: (name: string) => `“${name}” means nothing in this ruleset, so that part of the rule does nothing.`,
  uncounted: (name: string) => `No rule adds to the counter “${name}” or sets it, so it stays at 0.`,
  keyTaken: (key: string) => `The key ${key} is taken, so it won’t set this rule off. Choose another.`,
  switchedBy: (isOn: boolean): string => (isOn ? 'on by a rule' : 'off by a rule'),
};

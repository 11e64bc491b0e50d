import { counterOf, Counters, setCounter } from '../../components/counters';
import { CellsDestroyed, GarbageRaised, StackChanged, ToppedOut } from '../../components/events';
import { addPoints, Progress } from '../../components/progress';
import { Well } from '../../components/resources';
import { Attack, AttackMade, ItemSent } from '../../components/versus';
import type { EventType } from '../../engine/event';
import { findParam, paramOf, switchSystem, tuneSystem } from '../../engine/other-systems';
import { CurrentSystems } from '../../engine/overrides';
import { accepts, type NumberParam, type Param, type ParamValue } from '../../engine/params';
import type { SystemContext } from '../../engine/system';
import { addBoard, removeBoard, removeRows } from '../../entities/boards';
import { raiseStack } from '../../entities/cell';
import { setNextPieces } from '../../entities/next-pieces';
import { isAtCeiling } from '../../entities/rows';
import type { Square } from '../../geometry/shapes';
import { isPattern } from '../../pieces/pattern';
import { checkPattern } from '../check-pattern';
import type { Amount, RuleAction } from './rule';
import { VALUES, type Occasion } from './values';

/** What an action has to work with. */
export interface Doing extends Occasion {
  readonly ruleName: string;
  readonly emit: SystemContext['emit'];
  /** False in a replay from before version 3. */
  readonly isMended: boolean;
  /** Whether the first piece has come in, and the player has yet to see it. */
  readonly isBeforePlay: boolean;
  /** An amount as it stands now. */
  readonly numberOf: (amount: Amount) => number;
}

/** What a field holds. A range is an {@link Amount}, and a `setting` a value for the parameter in the field `param`. */
export type Field =
  | NumberParam
  | 'counter'
  | 'label'
  | 'max'
  | 'text'
  | 'notes'
  | 'pieces'
  | 'param'
  | 'setting'
  | 'system'
  | 'switch'
  | 'board'
  | 'item'
  | 'unit';

interface ActionKind<A> {
  readonly fields: { readonly [Name in Exclude<keyof A, 'do'>]-?: Field };
  /** Whether it changes the counter that it names. */
  readonly counts?: boolean;
  /** Whether it changes the well or the list, which takes far longer than the others do. */
  readonly isHeavy?: boolean;
  readonly emits?: readonly EventType[];
  /** One with none only has a cue. */
  readonly run?: (action: A, doing: Doing) => void;
}

const ANY_NUMBER = { default: 1, min: -1e9, max: 1e9 };
const ROWS = { default: 1, min: 0, max: 20 };

const within = (value: number, { min, max }: Pick<NumberParam, 'min' | 'max'>): number =>
  Math.min(Math.max(value, min), max);

const FACTOR = { ...ANY_NUMBER, default: 2, takesFractions: true };
const MOST_ATTACK = { default: 1, min: 0, max: 20 };

/** An action that gives a counter a new value, from its old one and the amount in one field. */
function counting<Key extends string>(
  key: Key,
  range: NumberParam,
  next: (old: number, amount: number) => number,
): ActionKind<{ counter: string } & Record<Key, Amount>> {
  return {
    fields: { counter: 'counter', [key]: range } as never,
    counts: true,
    run: (action, { world, numberOf }) =>
      setCounter(world, action.counter, next(counterOf(world, action.counter), numberOf(action[key]))),
  };
}

function destroy({ emit }: Doing, squares: readonly Square[]): void {
  if (squares.length > 0) emit(CellsDestroyed, { squares });
}

export const RULE_ACTIONS: { readonly [A in RuleAction as A['do']]: ActionKind<A> } = {
  win: { fields: {}, run: (_, { world }) => void (world.clock.status = 'won') },
  lose: { fields: {}, run: (_, { world }) => void (world.clock.status = 'lost') },
  points: {
    fields: { amount: { ...ANY_NUMBER, default: 100 } },
    run: ({ amount }, { world, numberOf }) =>
      addPoints(world, Math.max(Math.round(numberOf(amount)), -world.get(Progress).score)),
  },
  add: {
    ...counting('amount', ANY_NUMBER, (old, amount) => old + amount),
    fields: { amount: ANY_NUMBER, counter: 'counter' },
  },
  set: counting('to', { ...ANY_NUMBER, default: 0 }, (_, to) => to),
  multiply: counting('by', FACTOR, (old, by) => old * by),
  divide: counting('by', FACTOR, (old, by) => (by === 0 ? old : old / by)),
  least: counting('of', { ...FACTOR, default: 10 }, Math.min),
  greatest: counting('of', { ...FACTOR, default: 0 }, Math.max),
  show: {
    fields: { counter: 'counter', label: 'label', max: 'max' },
    run: ({ counter }, { world, ruleName }) => void (world.get(Counters).shownBy[counter] = ruleName),
  },
  say: { fields: { text: 'text' } },
  notes: { fields: { notes: 'notes' } },
  garbage: {
    fields: { rows: ROWS },
    isHeavy: true,
    emits: [GarbageRaised, ToppedOut],
    run({ rows }, doing) {
      const { world, random, emit, numberOf } = doing;
      const count = within(Math.floor(numberOf(rows)), ROWS);
      if (count === 0) return;
      const pushesOut = doing.isMended && isAtCeiling(world, count);
      raiseStack(world, random(world.get(Well).width), count);
      emit(GarbageRaised, { count });
      if (pushesOut || VALUES.height(doing) > world.get(Well).height) emit(ToppedOut, { because: 'overflow' });
    },
  },
  clear: {
    fields: { rows: ROWS },
    isHeavy: true,
    emits: [CellsDestroyed],
    run: ({ rows }, doing) => destroy(doing, removeRows(doing.world, within(Math.floor(doing.numberOf(rows)), ROWS))),
  },
  empty: {
    fields: {},
    isHeavy: true,
    emits: [CellsDestroyed],
    run: (_, doing) => destroy(doing, removeRows(doing.world)),
  },
  board: {
    fields: { rows: 'board' },
    isHeavy: true,
    emits: [StackChanged],
    run({ rows }, { world, emit }) {
      removeRows(world);
      addBoard(world, rows);
      emit(StackChanged, {});
    },
  },
  'add-board': {
    fields: { rows: 'board' },
    isHeavy: true,
    emits: [StackChanged],
    run({ rows }, { world, emit }) {
      addBoard(world, rows);
      emit(StackChanged, {});
    },
  },
  'remove-board': {
    fields: { rows: 'board' },
    isHeavy: true,
    emits: [CellsDestroyed],
    run: ({ rows }, doing) => destroy(doing, removeBoard(doing.world, rows)),
  },
  attack: {
    fields: { lines: MOST_ATTACK },
    emits: [AttackMade],
    run(action, { world, emit, numberOf }) {
      const lines = within(Math.floor(numberOf(action.lines)), MOST_ATTACK);
      world.get(Attack).made += lines;
      if (lines > 0) emit(AttackMade, { lines });
    },
  },
  item: { fields: { item: 'item' }, emits: [ItemSent], run: ({ item }, { emit }) => emit(ItemSent, { item }) },
  // The rule itself puts off the actions that follow it.
  wait: { fields: { amount: { default: 3, min: 0, max: 86_400, takesFractions: true }, unit: 'unit' } },
  next: {
    fields: { pieces: 'pieces' },
    run({ pieces }, { world, random, isBeforePlay }) {
      if (fitsWell(pieces, world.get(Well))) setNextPieces(world, pieces, random, isBeforePlay);
    },
  },
  tune: {
    fields: { param: 'param', to: 'setting' },
    isHeavy: true,
    run({ param, to }, { world, numberOf }) {
      const declared = findParam(world.get(CurrentSystems).listed, param)?.declared;
      if (declared && accepts(declared, to)) tuneSystem(world, param, to);
      else if (namesValue(declared, to)) tuneSystem(world, param, numberOf(to));
    },
  },
  adjust: {
    fields: { param: 'param', by: { ...ANY_NUMBER, takesFractions: true } },
    isHeavy: true,
    run: ({ param, by }, { world, numberOf }) =>
      tuneSystem(world, param, (Number(paramOf(world, param)) || 0) + numberOf(by)),
  },
  switch: {
    fields: { system: 'system', on: 'switch' },
    isHeavy: true,
    run: ({ system, on }, { world }) => switchSystem(world, system, on),
  },
};

export const kindOfAction = (action: RuleAction): ActionKind<RuleAction> =>
  RULE_ACTIONS[action.do] as ActionKind<RuleAction>;

/** Whether a setting is the name of a value, as a text is where the parameter is a number and has no such word. */
export const namesValue = (declared: Param | undefined, to: ParamValue): to is string =>
  declared !== undefined && 'min' in declared && typeof to === 'string' && !accepts(declared, to);

/** False for a pattern that has pieces which the well does not deal. */
export function fitsWell(pieces: string, well: Well): boolean {
  try {
    return !isPattern(pieces) || checkPattern('', pieces, well).length > 0;
  } catch {
    return false;
  }
}

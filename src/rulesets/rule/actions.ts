import { counterOf, Counters, setCounter } from '../../components/counters';
import { CellsDestroyed, GarbageRaised, ToppedOut } from '../../components/events';
import { addPoints, Progress, Supply } from '../../components/progress';
import { Pieces, Queue, Well } from '../../components/resources';
import type { Entity } from '../../engine/component';
import type { EventType } from '../../engine/event';
import { CurrentSystems, override, Overrides } from '../../engine/overrides';
import { accepts, isWhole, type NumberParam, type Param, type ParamValue } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import type { SystemContext } from '../../engine/system';
import type { World } from '../../engine/world';
import { moveCells, raiseStack } from '../../entities/cell';
import { gridOf } from '../../entities/grid-index';
import { tryFall } from '../../entities/movement';
import { createPiece, isRoomFor, ownPieces, poseOf, removePiece, spawnPoseOf } from '../../entities/piece';
import { isAtCeiling } from '../../entities/rows';
import { MAX_ROWS, squaresOf } from '../../geometry/grid';
import type { Square } from '../../geometry/shapes';
import { isPieceOf, piecesIn } from '../../pieces/piece-table';
import { inFullColor } from '../resolve-well';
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
  NumberParam | 'counter' | 'label' | 'max' | 'text' | 'notes' | 'pieces' | 'param' | 'setting' | 'system' | 'switch';

interface ActionKind<A> {
  readonly fields: { readonly [Name in Exclude<keyof A, 'do'>]-?: Field };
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

export const RULE_ACTIONS: { readonly [A in RuleAction as A['do']]: ActionKind<A> } = {
  win: { fields: {}, run: (_, { world }) => void (world.clock.status = 'won') },
  lose: { fields: {}, run: (_, { world }) => void (world.clock.status = 'lost') },
  points: {
    fields: { amount: { ...ANY_NUMBER, default: 100 } },
    run: ({ amount }, { world, numberOf }) =>
      addPoints(world, Math.max(Math.round(numberOf(amount)), -world.get(Progress).score)),
  },
  add: {
    fields: { amount: ANY_NUMBER, counter: 'counter' },
    run: ({ counter, amount }, { world, numberOf }) =>
      setCounter(world, counter, counterOf(world, counter) + numberOf(amount)),
  },
  set: {
    fields: { counter: 'counter', to: { ...ANY_NUMBER, default: 0 } },
    run: ({ counter, to }, { world, numberOf }) => setCounter(world, counter, numberOf(to)),
  },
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
    run: ({ rows }, doing) => takeLowestRows(doing, within(Math.floor(doing.numberOf(rows)), ROWS)),
  },
  empty: { fields: {}, isHeavy: true, emits: [CellsDestroyed], run: (_, doing) => takeLowestRows(doing, MAX_ROWS) },
  next: {
    fields: { pieces: 'pieces' },
    run({ pieces }, { world, isBeforePlay }) {
      const [queue, table] = [world.get(Queue), world.get(Pieces)];
      const fitting = piecesIn(table, inFullColor(pieces, world.get(Well))).filter((letter) =>
        isPieceOf(table, letter, world.get(Well).width),
      );
      const first = isBeforePlay && fitting.length > 0 ? ownPieces(world).at(0) : undefined;
      if (first !== undefined && swapPiece(world, first, fitting[0])) fitting.shift();
      // A level's supply must not grow.
      const replacing = fitting
        .slice(0, world.get(Supply).left === null ? Infinity : queue.pieces.length / table.nameLength)
        .join('');
      queue.pieces = replacing + queue.pieces.slice(replacing.length);
    },
  },
  tune: {
    fields: { param: 'param', to: 'setting' },
    isHeavy: true,
    run({ param, to }, { world }) {
      const declared = findParam(world.get(CurrentSystems).listed, param)?.declared;
      if (declared && accepts(declared, to)) override(world, param, to);
    },
  },
  adjust: {
    fields: { param: 'param', by: { ...ANY_NUMBER, takesFractions: true } },
    isHeavy: true,
    run({ param, by }, { world, numberOf }) {
      const found = findParam(world.get(CurrentSystems).listed, param);
      if (!found || !('min' in found.declared)) return;
      const next = (Number(world.get(Overrides).values[param] ?? found.value) || 0) + numberOf(by);
      override(world, param, within(isWhole(found.declared) ? Math.round(next) : next, found.declared));
    },
  },
  switch: {
    fields: { system: 'system', on: 'switch' },
    isHeavy: true,
    run: ({ system, on }, { world }) => override(world, system, on),
  },
};

export const kindOfAction = (action: RuleAction): ActionKind<RuleAction> =>
  RULE_ACTIONS[action.do] as ActionKind<RuleAction>;

/** By its full name, as `lock.lockDelayMs`. */
export function findParam(
  list: readonly TunedSystem[],
  fullName: string,
): { declared: Param; value: ParamValue } | null {
  const [systemName, name] = fullName.split('.');
  const tuned = list.find(({ system }) => system.name === systemName && Object.hasOwn(system.params, name));
  return tuned ? { declared: tuned.system.params[name], value: tuned.params[name] } : null;
}

/** Returns whether there was room for the other piece. */
function swapPiece(world: World, piece: Entity, letter: string): boolean {
  // It comes in as the one that it replaces did.
  const isInside = squaresOf(gridOf(world), poseOf(world, piece)).every(({ y }) => y < world.get(Well).height);
  const pose = spawnPoseOf(world, letter, isInside ? 'inside' : 'above');
  if (!isRoomFor(world, pose)) return false;
  removePiece(world, piece);
  const other = createPiece(world, pose);
  if (!isInside) tryFall(world, other);
  return true;
}

/** They count as no lines. */
function takeLowestRows({ world, emit }: Doing, count: number): void {
  const squares: Square[] = [];
  moveCells(world, ({ x, y }) => (y < count ? (squares.push({ x, y }), null) : { x, y: y - count }));
  if (squares.length > 0) emit(CellsDestroyed, { squares });
}

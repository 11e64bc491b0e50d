import { LinesCleared, PieceLocked, PieceSpawned, RuleFired, SpinMade } from '../../components/events';
import { checkSystem } from '../../engine/check-system';
import { coreEvent, defineEvent, type EventType } from '../../engine/event';
import { UP } from '../../engine/input-buffer';
import { checkName, checkObject, type Params } from '../../engine/params';
import { coreResource } from '../../engine/resource';
import { systemOf, type System, type SystemContext } from '../../engine/system';
import { NEVER } from '../../engine/timing';
import type { World } from '../../engine/world';
import { letterOfPose } from '../../entities/piece';
import { kindOfAction } from './actions';
import { checkRuleBody } from './check-rule';
import { TRIGGERS, type Amount, type Rule, type RuleBody } from './rule';
import { asWritten, presentationOfRule } from './rule-presentation';
import { holds, NO_LOCKS, valueOf, type Occasion } from './values';

/** All the rules of a game share this, so that those which set each other off can't take more than a part of the time. */
const WORK_PER_SECOND = 2000;
const HEAVY_WORK = 10;

const Work = coreResource('RuleWork', { second: 0, done: 0 });

export interface RuleState {
  /** How often it has been set off, and how often it has then fired. */
  triggers: number;
  fired: number;
  /** Why it did not fire the last time: the place of a condition and the value that it saw, or something else. */
  miss: { condition: number; saw: number | string | null } | 'every' | 'work' | null;
  locks: typeof NO_LOCKS;
}

const UNFIRED: RuleState = { triggers: 0, fired: 0, miss: null, locks: NO_LOCKS };

/**
 * Replays from before version 3 lack it. In them no value was compared with another, the first piece could not be set, and
 * garbage could push a cell out of the well unpunished.
 */
const MENDED: Params = { isMended: { default: true, formerly: false } };

const wasMisread = ({ when, if: conditions = [], then }: RuleBody): boolean =>
  conditions.some(({ value, to }) => typeof to === 'string' && value !== 'piece' && value !== 'spin') ||
  then.some((action) => action.do === 'garbage' || (action.do === 'next' && when === 'start'));

/** Makes a system of a rule. Replays and rulesets carry it whole. */
export function defineRule(rule: Rule): System {
  const { name, ...body } = checkObject('A rule', rule);
  return systemOfRule(checkName('A rule', name), checkRuleBody(name as string, body));
}

/** Of one that has been checked. */
function systemOfRule(name: string, rule: RuleBody): System {
  const { when, seconds = 0, key, then } = rule;
  const usual = Object.hasOwn(TRIGGERS, when) ? TRIGGERS[when as keyof typeof TRIGGERS] : undefined;
  // A rule does not say whether an event is the game's own or a mod's.
  const events: EventType[] = usual === undefined ? [coreEvent(when), defineEvent(when)] : usual ? [usual] : [];
  const periodMs = Math.round(seconds * 1000);
  const work = then.reduce((sum, action) => sum + (kindOfAction(action).isHeavy ? HEAVY_WORK : 1), 0);

  const system = systemOf(
    {
      name,
      ...presentationOfRule(name, rule),
      runsAtStart: true,
      isRace: then.some((action) => action.do === 'win'),
      params: wasMisread(rule) ? MENDED : {},
      state: UNFIRED,
      ...(when === 'key' && {
        actions: [name],
        keys: { [name]: { label: asWritten(rule.label ?? name), ...(key && { key }) } },
      }),
      needs: rule.if?.some(({ value }) => value === 'spin') ? [SpinMade] : [],
      reads: usual ? events : [],
      mayRead: [...(usual ? [] : events), PieceLocked, LinesCleared, ...(when === 'start' ? [PieceSpawned] : [])],
      emits: [...new Set([RuleFired, ...then.flatMap((action) => kindOfAction(action).emits ?? [])])],
      dueAtMs: ({ clock }) => (periodMs > 0 ? Math.ceil(clock.timeMs / periodMs) * periodMs : NEVER),
      run(world, { params, state, read, takeInput, emit, random }) {
        const isMended = params.isMended !== false;
        noteLocks(world, state.locks, read);
        const { timeMs } = world.clock;
        const isBeforePlay = when === 'start' && read(PieceSpawned).length > 0 && isMended;
        const happenings: object[] = events.flatMap((event) => read(event));
        if (timeMs === 0 ? when === 'start' : timeMs % periodMs === 0) happenings.push({});
        for (let input; (input = takeInput());) if (input.value !== UP) happenings.push({});

        for (const data of happenings) {
          const occasion = { world, random, data, locks: state.locks };
          const isDue = ++state.triggers % (rule.every ?? 1) === 0;
          state.miss = isDue ? (missOf(rule, occasion, isMended) ?? (spend(world, work) ? null : 'work')) : 'every';
          if (state.miss) continue;
          state.fired++;
          emit(RuleFired, { rule: name });
          const numberOf = (amount: Amount): number =>
            typeof amount === 'number' ? amount : Number(valueOf(amount, occasion)) || 0;
          const doing = { ...occasion, ruleName: name, emit, numberOf, isMended, isBeforePlay };
          for (const action of then) kindOfAction(action).run?.(action, doing);
        }
      },
    },
    checkSystem,
  );
  return { ...system, rule };
}

/** As `combo` does, which a list need not have. */
function noteLocks(world: World, locks: typeof NO_LOCKS, read: SystemContext['read']): void {
  for (const { pose } of read(PieceLocked)) {
    const clearsInRow = locks.lastPieceCleared ? locks.clearsInRow : 0;
    Object.assign(locks, { lastPiece: letterOfPose(world, pose), clearsInRow, lastPieceCleared: false });
  }
  if (read(LinesCleared).length > 0)
    Object.assign(locks, { clearsInRow: locks.clearsInRow + 1, lastPieceCleared: true });
}

function missOf(rule: RuleBody, occasion: Occasion, readsNames: boolean): RuleState['miss'] {
  for (const [place, condition] of (rule.if ?? []).entries()) {
    const saw = valueOf(condition.value, occasion);
    const { is, to } = condition;
    const other = readsNames && typeof saw === 'number' && typeof to === 'string' ? (valueOf(to, occasion) ?? to) : to;
    if (!holds(saw, is, other)) return { condition: place, saw };
  }
  return null;
}

/** Returns whether this second has room for that much more. */
function spend(world: World, amount: number): boolean {
  const [work, second] = [world.get(Work), Math.floor(world.clock.timeMs / 1000)];
  if (work.second !== second) Object.assign(work, { second, done: 0 });
  if (work.done + amount > WORK_PER_SECOND) return false;
  work.done += amount;
  return true;
}

const madeOf = new WeakMap<RuleBody, System>();

/** What an entry of a list stands for: its rule, or else the system of its name. */
export function systemOfEntry(
  { name, rule }: { readonly name: string; readonly rule?: RuleBody },
  catalogue: ReadonlyMap<string, System>,
): System | undefined {
  if (!rule) return catalogue.get(name);
  if (madeOf.get(rule)?.name !== name) madeOf.set(rule, systemOfRule(name, rule));
  return madeOf.get(rule);
}

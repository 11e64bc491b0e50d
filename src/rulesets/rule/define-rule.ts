import { LinesCleared, PieceLocked, PieceSpawned, RuleFired, SpinMade } from '../../components/events';
import { Progress } from '../../components/progress';
import { ItemReceived } from '../../components/versus';
import { checkSystem } from '../../engine/check-system';
import { coreEvent, defineEvent, type EventType } from '../../engine/event';
import { UP } from '../../engine/input-buffer';
import { checkName, checkObject, type Params } from '../../engine/params';
import { coreResource } from '../../engine/resource';
import { systemOf, type System, type SystemContext } from '../../engine/system';
import { NEVER, NOW } from '../../engine/timing';
import type { World } from '../../engine/world';
import { matchesBoard } from '../../entities/boards';
import { letterOfPose } from '../../entities/piece';
import { kindOfAction } from './actions';
import { checkRuleBody, RULE_NUMBERS } from './check-rule';
import { RULE_LIMITS, TRIGGERS, WAIT_UNITS, type Amount, type Rule, type RuleAction, type RuleBody } from './rule';
import { asWritten, gapsIn, presentationOfRule } from './rule-presentation';
import { holds, NO_LOCKS, numberIn, valueOf, type Occasion } from './values';

/** All the rules of a game share this, so that those which set each other off can't take more than a part of the time. */
const WORK_PER_SECOND = 2000;
const HEAVY_WORK = 10;
const SQUARES_A_WORK = 20;

const Work = coreResource('RuleWork', { second: 0, done: 0 });

export interface RuleState {
  /** How often it has been set off, and how often it has then fired. */
  triggers: number;
  fired: number;
  /** Why it did not fire the last time: the place of a condition and the value that it saw, or something else. */
  miss: { condition: number; saw: number | string | null } | 'every' | 'work' | null;
  locks: typeof NO_LOCKS;
  /** Only in a rule that waits: the pieces that have locked, and the actions that go on when their count has been reached. */
  pieces?: number;
  waiting?: { from: number; until: number; data: Occasion['data'] }[];
  /** Only where its seconds are a value. */
  nextMs?: number;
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
  const periodMs = typeof seconds === 'number' ? Math.round(seconds * 1000) : 0;
  const waits = then.some((action) => action.do === 'wait');
  const work = then.reduce((sum, action) => sum + workOf(action), 0);

  const system = systemOf(
    {
      name,
      ...presentationOfRule(name, rule),
      runsAtStart: true,
      isRace: then.some((action) => action.do === 'win'),
      params: wasMisread(rule) ? MENDED : {},
      state: { ...UNFIRED, ...(waits && { pieces: 0, waiting: [] }) } satisfies RuleState,
      counters: then.flatMap((action) => ('counter' in action && kindOfAction(action).counts ? action.counter : [])),
      ...(when === 'key' && {
        actions: [name],
        keys: { [name]: { label: asWritten(rule.label ?? name), ...(key && { key }) } },
      }),
      needs: [
        ...(rule.if?.some(({ value }) => value === 'spin') ? [SpinMade] : []),
        // Every board of a match has the same list, so one that sends items must take them too.
        ...(then.some((action) => action.do === 'item') ? [ItemReceived] : []),
      ],
      reads: usual ? events : [],
      mayRead: [...(usual ? [] : events), PieceLocked, LinesCleared, ...(when === 'start' ? [PieceSpawned] : [])],
      emits: [...new Set([RuleFired, ...then.flatMap((action) => kindOfAction(action).emits ?? [])])],
      dueAtMs: ({ clock }, { state }) =>
        Math.min(
          periodMs > 0
            ? Math.ceil(clock.timeMs / periodMs) * periodMs
            : typeof seconds === 'string'
              ? (state.nextMs ?? NOW)
              : NEVER,
          ...(state.waiting ?? []).map(({ from, until }) => (unitBefore(then, from) === 'seconds' ? until : NEVER)),
        ),
      run(world, { params, state, read, takeInput, emit, random }) {
        const isMended = params.isMended !== false;
        noteLocks(world, state.locks, read);
        const { timeMs } = world.clock;
        const isBeforePlay = when === 'start' && read(PieceSpawned).length > 0 && isMended;
        const happenings: object[] = events.flatMap((event) => read(event));
        if (timeMs === 0 ? when === 'start' : timeMs % periodMs === 0) happenings.push({});
        for (let input; (input = takeInput());) if (input.value !== UP) happenings.push({});

        const occasionOf = (data: object): Occasion => ({ world, random, data, locks: state.locks });
        if (typeof seconds === 'string' && timeMs >= (state.nextMs ?? 1)) {
          if (state.nextMs) happenings.push({});
          // The first is counted once the rules of the start have set their counters.
          state.nextMs =
            (state.nextMs ?? 0) +
            Math.round(Math.max(numberIn(seconds, occasionOf({})), RULE_NUMBERS.seconds.min) * 1000);
          if (state.nextMs <= timeMs) state.nextMs = timeMs + 1;
        }
        if (waits) state.pieces = (state.pieces ?? 0) + read(PieceLocked).length;
        const counts = { seconds: timeMs, pieces: state.pieces ?? 0, lines: world.get(Progress).lines };

        /** Does the actions from one on, up to the next wait. */
        function act(from: number, data: object): void {
          const occasion = occasionOf(data);
          const numberOf = (amount: Amount): number => numberIn(amount, occasion);
          const doing = { ...occasion, ruleName: name, emit, numberOf, isMended, isBeforePlay };
          const gaps: Record<string, number | string | null> = {};
          for (const [place, action] of [...then.entries()].slice(from)) {
            kindOfAction(action).run?.(action, doing);
            for (const gap of action.do === 'say' ? gapsIn(action.text) : [])
              gaps[`${place} ${gap}`] = valueOf(gap, occasion);
            if (action.do !== 'wait') continue;
            const amount = Math.round(numberOf(action.amount) * (action.unit === 'seconds' ? 1000 : 1));
            state.waiting?.push({ from: place + 1, until: counts[action.unit] + Math.max(amount, 1), data });
            break;
          }
          emit(RuleFired, { rule: name, ...(from > 0 && { from }), ...(Object.keys(gaps).length > 0 && { gaps }) });
        }

        const due = state.waiting?.filter(({ from, until }) => counts[unitBefore(then, from)] >= until) ?? [];
        if (due.length > 0) state.waiting = state.waiting?.filter((each) => !due.includes(each));
        for (const { from, data } of due) act(from, data);
        for (const data of happenings) {
          const occasion = occasionOf(data);
          const isDue = ++state.triggers % Math.max(Math.round(numberIn(rule.every ?? 1, occasion)), 1) === 0;
          const hasRoom = (): boolean => (state.waiting?.length ?? 0) < RULE_LIMITS.waiting && spend(world, work);
          state.miss = isDue ? (missOf(rule, occasion, isMended) ?? (hasRoom() ? null : 'work')) : 'every';
          if (state.miss) continue;
          state.fired++;
          act(0, data);
        }
      },
    },
    checkSystem,
  );
  return { ...system, rule };
}

const workOf = (action: RuleAction): number =>
  kindOfAction(action).isHeavy
    ? HEAVY_WORK +
      ('rows' in action && Array.isArray(action.rows) ? Math.floor(action.rows.join('').length / SQUARES_A_WORK) : 0)
    : 1;

/** The list may have been edited while an action waited. */
function unitBefore(then: RuleBody['then'], place: number): (typeof WAIT_UNITS)[number] {
  const action = then.at(place - 1);
  return action?.do === 'wait' ? action.unit : 'seconds';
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
    const { is, to } = condition;
    if (typeof to === 'object') {
      if (matchesBoard(occasion.world, to, is === '>=') === (is === '!=')) return { condition: place, saw: null };
      continue;
    }
    const saw = valueOf(condition.value, occasion);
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

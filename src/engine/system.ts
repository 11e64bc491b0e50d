import type { EventType } from './event';
import type { Input } from './input-buffer';
import {
  checkDeclaration,
  checkKeys,
  checkName,
  checkObject,
  checkParam,
  refusal,
  type Params,
  type ParamValues,
} from './params';
import { checkPresentation, NO_PRESENTATION, type Presentation } from './presentation/presentation';
import { checkWords, inEnglish, type Words } from './presentation/words';
import type { Random } from './random';
import { checkState } from './resource';
import { FRAME_RATE, timingOf, type Timer, type Timing, type TimingDeclaration } from './timing';
import type { World } from './world';

export interface SystemContext<P extends Params = Params, S extends object = object> {
  readonly params: Readonly<ParamValues<P>>;
  /** The system's own state. The world holds it, so snapshots and hashes cover it. */
  readonly state: S;
  /** The events of one type that were sent since this system last ran. */
  readonly read: <T extends object>(type: EventType<T>) => readonly T[];
  readonly emit: <T extends object>(type: EventType<T>, data: T) => void;
  /** Takes the next input of its `actions`, if one is due. Those that it leaves are kept for a later run. */
  readonly takeInput: () => Input | undefined;
  /** Draws from this system's own seeded stream. */
  readonly random: Random;
  /** @internal */
  readonly timer: Timer;
}

export interface SystemDeclaration<P extends Params, S extends object, E extends readonly object[] = readonly object[]>
  extends TimingDeclaration<SystemContext<P, S>>, Partial<Presentation<P, S, E>> {
  readonly name: string;
  /** One line that says what it does. */
  readonly description?: Words;
  /** A tick system (the default) plays the game, once a millisecond. A frame system only draws it. */
  readonly phase?: 'tick' | 'frame';
  /** Also run once before the first tick, to set things up. */
  readonly runsAtStart?: boolean;
  /** Skip it on ticks when it has no event to read and no input is waiting. */
  readonly onlyOnEvents?: boolean;
  /** The name of a system whose job it does another way. The Workbench switches that one off when this is added. */
  readonly standsInFor?: string;
  /** The names of systems that it must run after, if they or their stand-ins are in the list. The Workbench places it so. */
  readonly after?: readonly string[];
  /** What goes wrong if it runs before the sender of an event, by the event's name. It is for the Workbench's warning. */
  readonly ifBefore?: Readonly<Record<string, Words>>;
  /** Whether it wins the game at a goal. A ruleset that has such a system is ranked by time. */
  readonly isRace?: boolean;
  /** Whether it can win the game, although that is no race. */
  readonly canWin?: boolean;
  /** Whether the clock runs against the player. A game that has such a system starts with a countdown. */
  readonly isTimed?: boolean;
  readonly params?: P;
  /** The first value of its state: plain JSON data. */
  readonly state?: S;
  /** The player's actions that it takes from the input buffer. */
  readonly actions?: readonly string[];
  /** Those of its actions that do nothing under some parameters. They then have no key, and another system may take them. */
  readonly ignores?: (params: Readonly<ParamValues<P>>) => readonly string[];
  /** Whether its actions go to it alone, wherever it stands, although another system has them too. */
  readonly takesOver?: boolean;
  /** Whether later presses of other systems wait for as long as it leaves one of its own untaken. */
  readonly delaysInputs?: boolean;
  /** The events that it depends on. The Workbench warns if their senders are missing, or come after it. */
  readonly reads?: readonly EventType[];
  /** Events that it reads too, but which may come late or never. */
  readonly mayRead?: readonly EventType[];
  readonly emits?: readonly EventType[];
  /** Components and resources that a system before it must provide. They only inform the Workbench's warnings. */
  readonly needs?: readonly { readonly name: string }[];
  readonly provides?: readonly { readonly name: string }[];
  readonly run: (world: World, context: SystemContext<P, S>) => void;
}

const TIMING_KEYS = ['everyMs', 'framesPerSecond', 'dueAtMs', 'skip'] as const;

/** Its `run` is one tick's work, and may be called on every tick, whatever timing it was declared with. */
export type System = Required<
  Omit<SystemDeclaration<Params, object>, (typeof TIMING_KEYS)[number] | 'delaysInputs' | 'description'>
> & {
  /** In English. */
  readonly description: string;
  /**
   * Its description as it was declared.
   * @internal
   */
  readonly about: Words;
  readonly delaysInputs?: boolean;
  /** @internal */
  readonly timing?: Timing | null;
  /**
   * The data that it was made of, if it is a rule.
   * @internal
   */
  readonly rule?: object;
};

const BLANK: Omit<System, 'name' | 'about' | 'run'> = {
  description: '',
  phase: 'tick',
  runsAtStart: false,
  onlyOnEvents: false,
  standsInFor: '',
  after: [],
  ifBefore: {},
  isRace: false,
  canWin: false,
  isTimed: false,
  params: {},
  state: {},
  actions: [],
  ignores: () => [],
  takesOver: false,
  delaysInputs: false,
  reads: [],
  mayRead: [],
  emits: [],
  needs: [],
  provides: [],
  ...NO_PRESENTATION,
};

const LISTS = ['after', 'actions', 'reads', 'mayRead', 'emits', 'needs', 'provides', 'looks', 'cues'] as const;

export function defineSystem<const P extends Params, S extends object, E extends readonly object[] | [] = []>(
  declaration: SystemDeclaration<P, S, E>,
): System {
  const known = ['name', ...Object.keys(BLANK), ...TIMING_KEYS, 'run'];
  checkKeys('A system', declaration, known, ['timing', 'about', 'rule']);
  const { everyMs, framesPerSecond, dueAtMs, skip, description = '', ...rest } = declaration;
  const given = Object.entries<unknown>(rest).filter(([, value]) => value !== undefined);
  const about = checkWords("A system's description", description);
  const system = { ...BLANK, ...Object.fromEntries(given), about, description: inEnglish(about) } as System;
  const { name, phase, params, actions, reads, mayRead, emits, run } = system;
  checkName('A system', name);
  for (const hook of ['run', 'ignores', 'banner', 'tempo'] as const)
    if (typeof system[hook] !== 'function') throw refusal(`${name}.${hook}`, 'a function', system[hook]);
  checkState(`${name}.state`, system.state);
  checkParam(`${name}.phase`, { default: 'tick', choices: ['tick', 'frame'] }, phase);
  checkLists(system);
  for (const [key, param] of Object.entries(checkObject(`${name}.params`, params)))
    checkDeclaration(`${name}.${key}`, param);
  if (phase === 'frame' && actions.length + reads.length + mayRead.length + emits.length > 0) {
    throw new Error(
      `${name} is a frame system, so it can't use events or actions: play would depend on the frame rate.`,
    );
  }
  checkTiming(system, declaration);
  checkPresentation(system);
  const timing = timingOf({ everyMs, framesPerSecond, dueAtMs, skip } as never, run as never);
  return timing ? { ...system, timing, run: timing.run } : system;
}

/** Whether a system sends an event, or provides a component or a resource. */
export const supplies = ({ emits, provides }: System, name: string): boolean =>
  [...emits, ...provides].some((thing) => thing.name === name);

function checkLists(system: System): void {
  for (const list of LISTS) {
    const [name, items] = [`${system.name}.${list}`, system[list] as unknown];
    if (!Array.isArray(items)) throw refusal(name, 'a list', items);
    const [type, allowed] = list === 'after' || list === 'actions' ? ['string', 'a name'] : ['object', 'a declaration'];
    const index = items.findIndex((item) => typeof item !== type || item === null);
    if (index >= 0) throw refusal(`${name}[${index}]`, allowed, items[index]);
  }
}

function checkTiming(
  { name, phase, onlyOnEvents }: System,
  { everyMs, framesPerSecond, dueAtMs, skip }: Partial<Record<(typeof TIMING_KEYS)[number], unknown>>,
): void {
  if (everyMs !== undefined && typeof everyMs !== 'function' && !(typeof everyMs === 'number' && everyMs >= 1))
    throw refusal(`${name}.everyMs`, 'a number from 1 up, or a function of its parameters', everyMs);
  if (framesPerSecond !== undefined && typeof framesPerSecond !== 'function')
    checkParam(`${name}.framesPerSecond`, FRAME_RATE, framesPerSecond);
  for (const [key, hook] of Object.entries({ dueAtMs, skip })) {
    if (hook !== undefined && typeof hook !== 'function') throw refusal(`${name}.${key}`, 'a function', hook);
  }
  const timings = [everyMs, framesPerSecond, dueAtMs].filter(Boolean).length;
  if (timings > 0 && timings + Number(onlyOnEvents || phase === 'frame') > 1)
    throw new Error(
      `${name} may have only one of everyMs, framesPerSecond, dueAtMs, onlyOnEvents and the phase "frame".`,
    );
  if (skip && !dueAtMs) throw new Error(`${name} has skip, which only a system with dueAtMs needs.`);
}

import { checkSystem } from './check-system';
import type { EventType } from './event';
import type { Input } from './input-buffer';
import { checkKeys, type Params, type ParamValues } from './params';
import { NO_PRESENTATION, type Presentation } from './presentation/presentation';
import { checkWords, inEnglish, type Words } from './presentation/words';
import type { Random } from './random';
import type { Scripted } from './script';
import { timingOf, type Timer, type Timing, type TimingDeclaration } from './timing';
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
  /** For a system with `perPlayer`, whom it runs for, from 0. */
  readonly player: number;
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
  /** Whether it is for a match's own list, and not a board's. */
  readonly ofMatch?: boolean;
  /** Also run once before the first tick, to set things up. */
  readonly runsAtStart?: boolean;
  /** Run it once for each player, with that player's own state, inputs, events and resources. */
  readonly perPlayer?: boolean;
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
  /** The counters that it writes, so that rules can name them and a ruleset can be ranked by one. */
  readonly counters?: readonly string[];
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
> &
  Scripted & {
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
  ofMatch: false,
  runsAtStart: false,
  perPlayer: false,
  onlyOnEvents: false,
  standsInFor: '',
  after: [],
  ifBefore: {},
  isRace: false,
  canWin: false,
  isTimed: false,
  params: {},
  state: {},
  counters: [],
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

export function defineSystem<const P extends Params, S extends object, E extends readonly object[] | [] = []>(
  declaration: SystemDeclaration<P, S, E>,
): System {
  // The site's own systems were checked as it was built, so its first download can do without the checks.
  return systemOf(declaration, import.meta.env.SSR || import.meta.env.DEV ? checkSystem : undefined);
}

/** For a declaration that comes while the site runs, from a rule or a script. */
export function systemOf<const P extends Params, S extends object, E extends readonly object[] | [] = []>(
  declaration: SystemDeclaration<P, S, E>,
  check?: typeof checkSystem,
): System {
  const known = ['name', ...Object.keys(BLANK), ...TIMING_KEYS, 'run'];
  checkKeys('A system', declaration, known, ['timing', 'about', 'rule', 'script']);
  const { everyMs, framesPerSecond, dueAtMs, skip, description = '', ...rest } = declaration;
  const given = Object.entries<unknown>(rest).filter(([, value]) => value !== undefined);
  const about = checkWords("A system's description", description);
  const system = { ...BLANK, ...Object.fromEntries(given), about, description: inEnglish(about) } as System;
  check?.(system, declaration);
  const timing = timingOf({ everyMs, framesPerSecond, dueAtMs, skip } as never, system.run as never);
  return timing ? { ...system, timing, run: timing.run } : system;
}

/** Whether a system sends an event, or provides a component or a resource. */
export const supplies = ({ emits, provides }: System, name: string): boolean =>
  [...emits, ...provides].some((thing) => thing.name === name);

import type { EventType } from './event';
import type { Input } from './input-buffer';
import { checkDeclaration, checkKeys, checkParam, refusal, type Params, type ParamValues } from './params';
import type { Random } from './random';
import type { World } from './world';

export interface SystemContext<P extends Params = Params, S extends object = object> {
  readonly params: Readonly<ParamValues<P>>;
  /** The system's own state. The world holds it, so snapshots and hashes cover it. */
  readonly state: S;
  /** The events of one type that were sent since this system last ran. */
  readonly read: <T extends object>(type: EventType<T>) => readonly T[];
  readonly emit: <T extends object>(type: EventType<T>, data: T) => void;
  /** Takes the next input of its `actions`, if one is due. Later presses wait until it has. */
  readonly takeInput: () => Input | undefined;
  /** Draws from this system's own seeded stream. */
  readonly random: Random;
}

export interface SystemDeclaration<P extends Params, S extends object> {
  readonly name: string;
  /** One line that says what it does. */
  readonly description: string;
  /** A tick system (the default) plays the game, once a millisecond. A frame system only draws it. */
  readonly phase?: 'tick' | 'frame';
  /** Also run once before the first tick, to set things up. */
  readonly runsAtStart?: boolean;
  /** Skip it on ticks when it has no event to read and no input is waiting. */
  readonly onlyOnEvents?: boolean;
  /** The name of a system whose job it does another way. The Workbench switches that one off when this is added. */
  readonly standsInFor?: string;
  readonly params?: P;
  /** The first value of its state: plain JSON data. */
  readonly state?: S;
  /** The player's actions that it takes from the input buffer. */
  readonly actions?: readonly string[];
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

export type System = Required<SystemDeclaration<Params, object>>;

const BLANK: Omit<System, 'name' | 'run'> = {
  description: '',
  phase: 'tick',
  runsAtStart: false,
  onlyOnEvents: false,
  standsInFor: '',
  params: {},
  state: {},
  actions: [],
  reads: [],
  mayRead: [],
  emits: [],
  needs: [],
  provides: [],
};

const LISTS = ['actions', 'reads', 'mayRead', 'emits', 'needs', 'provides'] as const;

export function defineSystem<const P extends Params, S extends object>(declaration: SystemDeclaration<P, S>): System {
  checkKeys('A system', declaration, ['name', ...Object.keys(BLANK), 'run']);
  const given = Object.entries<unknown>({ ...declaration }).filter(([, value]) => value !== undefined);
  const system = { ...BLANK, ...Object.fromEntries(given) } as System;
  const { name, phase, params, actions, reads, mayRead, emits, run } = system;
  if (typeof name !== 'string' || !/^[a-z][\w-]*$/i.test(name)) {
    throw refusal("A system's name", 'letters, digits and hyphens, such as "line-clear"', name);
  }
  if (typeof run !== 'function') throw refusal(`${name}.run`, 'a function', run);
  checkParam(`${name}.phase`, { default: 'tick', choices: ['tick', 'frame'] }, phase);
  for (const list of LISTS) if (!Array.isArray(system[list])) throw refusal(`${name}.${list}`, 'a list', system[list]);
  for (const [key, param] of Object.entries(params)) checkDeclaration(`${name}.${key}`, param);
  if (phase === 'frame' && actions.length + reads.length + mayRead.length + emits.length > 0) {
    throw new Error(
      `${name} is a frame system, so it can't use events or actions: play would depend on the frame rate.`,
    );
  }
  return system;
}

import { eventsOf, type EventType, type GameEvent } from './event';
import { failureOf } from './failure';
import { InputBuffer, takeInput, type Input } from './input-buffer';
import { plainName } from './own-name';
import type { ParamValue } from './params';
import { createStream, draw, type RandomStream } from './random';
import { coreResource, type Resource } from './resource';
import type { System, SystemContext } from './system';
import { NOW, type Timer, type Timing } from './timing';
import { nameFor, type World } from './world';

/** A system with a value for each of its parameters. */
export interface TunedSystem {
  readonly system: System;
  readonly params: Readonly<Record<string, ParamValue>>;
  /** It runs only once the game itself has switched it on. */
  readonly off?: boolean;
}

export const systemsIn = (list: readonly TunedSystem[]): System[] => list.map(({ system }) => system);

export const Seed = coreResource('Seed', { value: 0 });

/** A system that leaves its inputs lying is kept no more than these. */
const MAX_UNTAKEN = 100;
const NO_EVENTS: GameEvent[] = [];

/** All that the world remembers for one system. */
interface Memory {
  state: object;
  unread: GameEvent[];
  untaken: Input[];
  waitedMs: number;
  stream: RandomStream | null;
}

export const firstMemoryOf = ({ state }: System): Memory => ({
  state,
  unread: [],
  untaken: [],
  waitedMs: 0,
  stream: null,
});

const MEMORY = 'system:';
const memoryName = ({ name }: System): string => MEMORY + name;

/** What all of a system's slots have in common. A server has thousands of them. */
interface Common {
  readonly memory: Resource<Memory>;
  readonly readable: readonly EventType[];
}

const commons = new WeakMap<System, Common>();

function commonOf(system: System): Common {
  const common = commons.get(system) ?? {
    // How often a frame system has run depends on the display, so its memory is not game state.
    memory: { ...coreResource(memoryName(system), firstMemoryOf(system), system), isState: system.phase === 'tick' },
    readable: [...system.reads, ...system.mayRead],
  };
  commons.set(system, common);
  return common;
}

/** Makes every random number from now on another, so that a copy of a game does not know what the game will draw. */
export function reseed(world: World, seed: number): void {
  world.get(Seed).value = seed;
  for (const [name, { value }] of world.resources) if (name.startsWith(MEMORY)) (value as Memory).stream = null;
}

/** A system's own state, as it is now. */
export function stateOf(world: World, system: System): object {
  const name = nameFor(memoryName(system), system.perPlayer ? world.player : 0);
  return (world.resources.get(name)?.value as Memory | undefined)?.state ?? system.state;
}

/** The actions that a system has a use for under its parameters. */
export function usedActions({ system, params }: TunedSystem): string[] {
  const ignored = system.ignores(params);
  return system.actions.filter((action) => !ignored.includes(action));
}

/** The systems that an action's inputs go to, in their order. */
export function takersOf<T extends TunedSystem>(list: readonly T[], action: string): T[] {
  const listing = list.filter(({ system }) => system.actions.includes(action));
  const using = listing.filter((tuned) => usedActions(tuned).includes(action));
  return [using.filter(({ system }) => system.takesOver), using].find(({ length }) => length > 0) ?? listing;
}

/** One system's place in a schedule: its memory, and the context that it runs with. */
export class Slot implements Timer {
  readonly system: System;
  readonly params: TunedSystem['params'];
  readonly player: number;
  readonly memory: Memory;
  readonly context: SystemContext & { state: object };
  /** Null also for a copy of a timed system with another `run`, of which the timing says nothing. */
  readonly timing: Timing | null;
  /** Copied out, since systems are objects of many shapes, which are slow to read. */
  readonly onlyOnEvents: boolean;
  hasNews = false;

  private readonly world: World;
  private readonly run: System['run'];
  private readonly isOnBeat: boolean;
  private readonly takesInputs: boolean;
  /** Its player's, or else everybody's. */
  private readonly buffers: readonly InputBuffer[];

  private reading = NO_EVENTS;
  /** For each event that it emits, the memories of those who read it. */
  private readers: readonly (readonly Memory[])[] = [];
  /** Its actions, less those that go to another system. */
  private actions: readonly string[] = [];
  /** The actions that no later system takes, and that it must not leave in the way of other presses. */
  private lastToTake: readonly string[] = [];

  constructor(
    world: World,
    { system, params }: TunedSystem,
    listeners: readonly ((event: GameEvent) => void)[],
    player: number,
  ) {
    const memory = world.get(commonOf(system).memory, player);
    // Reloaded code may have declared more state.
    if (!Array.isArray(system.state)) memory.state = { ...structuredClone(system.state), ...memory.state };
    const { emits, actions } = system;
    const { readable } = commonOf(system);

    this.world = world;

    this.system = system;
    this.params = params;
    this.player = player;
    this.buffers = system.perPlayer ? [world.get(InputBuffer, player)] : world.eachPlayer(() => world.get(InputBuffer));
    this.memory = memory;
    this.run = system.run;
    this.timing = system.timing?.run === system.run ? system.timing : null;
    this.isOnBeat = this.timing?.wakesForNews === false;
    this.takesInputs = actions.length > 0;
    this.onlyOnEvents = system.onlyOnEvents;
    this.context = {
      params,
      state: memory.state,
      player,
      timer: this,
      read: (type) => {
        placeIn(readable, type, 'reads');
        return eventsOf(this.reading, type);
      },
      emit: (type, data) => {
        const event = { name: type.name, data };
        // Most readers get one event at a time, so they share a list, and only a longer one is ever added to.
        const alone = [event];
        for (const reader of this.readers[placeIn(emits, type, 'emits')]) {
          if (reader.unread.length === 0) reader.unread = alone;
          else if (reader.unread.length === 1) reader.unread = [reader.unread[0], event];
          else reader.unread.push(event);
        }
        for (const listener of listeners) listener(event);
      },
      takeInput: () => (memory.untaken.length > 0 ? memory.untaken.shift() : this.takeInput(this.actions)),
      random: (count) =>
        draw((memory.stream ??= createStream(world.get(Seed).value, nameFor(system.name, player))), count),
    };
  }

  /** Finds out who reads its events, and who shares its actions. One player's systems never hear of another's. */
  meet(all: readonly Slot[]): void {
    const rivals = all.filter(({ system, player }) => !system.perPlayer || player === this.player);
    const slots = this.system.perPlayer ? rivals : all;
    this.readers = this.system.emits.map(({ name }) =>
      slots
        .filter(({ system }) => commonOf(system).readable.some((type) => type.name === name))
        .map(({ memory }) => memory),
    );
    this.actions = this.system.actions.filter((action) => takersOf(rivals, action).includes(this));
    this.lastToTake = this.actions.filter((action) => {
      const takers = takersOf(rivals, action);
      return takers.at(-1) === this && !takers.some(({ system }) => system.delaysInputs);
    });
  }

  /** Whether an event, or an input that was put aside, calls for it to run. */
  isWoken(): boolean {
    return this.memory.unread.length + this.memory.untaken.length > 0 && !this.isOnBeat;
  }

  /** The first tick, from the present one, on which it has something to do unless it is woken. */
  dueAtMs(): number {
    const { timing } = this;
    if (!timing) return NOW;
    try {
      return timing.dueAtMs(this.world, this.freshContext());
    } catch {
      // Its run will fail in the same way, and name it.
      return NOW;
    } finally {
      this.world.player = 0;
    }
  }

  skip(ms: number): void {
    try {
      this.timing?.skip?.(this.world, ms, this.freshContext());
    } catch (cause) {
      throw failureOf(this.system, cause);
    } finally {
      this.world.player = 0;
    }
  }

  /** Runs it for one tick or frame. */
  take(isInputWaiting: boolean, hasNews: boolean): void {
    const { memory } = this;
    this.hasNews = hasNews || this.isWoken() || (isInputWaiting && this.takesInputs);
    if (memory.unread.length > 0 && (!this.isOnBeat || this.dueAtMs() <= this.world.clock.timeMs)) {
      this.reading = memory.unread;
      memory.unread = NO_EVENTS;
    }
    try {
      this.run(this.world, this.freshContext());
    } catch (cause) {
      throw failureOf(this.system, cause);
    } finally {
      this.reading = NO_EVENTS;
      this.world.player = 0;
    }
    if (isInputWaiting && this.lastToTake.length > 0) this.putInputsAside();
  }

  /** With the state as it is now, which a restore may have replaced. The world turns to its player. */
  private freshContext(): SystemContext {
    this.world.player = this.player;
    this.context.state = this.memory.state;
    return this.context;
  }

  private takeInput(actions: readonly string[]): Input | undefined {
    let input: Input | undefined;
    for (let at = 0; at < this.buffers.length; at++) input ??= takeInput(this.buffers[at], actions);
    return input;
  }

  private putInputsAside(): void {
    const { untaken } = this.memory;
    for (let input; (input = this.takeInput(this.lastToTake));) if (untaken.push(input) > MAX_UNTAKEN) untaken.shift();
  }
}

function placeIn(list: readonly EventType[], type: EventType, listName: string): number {
  for (let index = 0; index < list.length; index++) if (list[index] === type) return index;
  throw new Error(`add ${plainName(type.name)} to its "${listName}" list.`);
}

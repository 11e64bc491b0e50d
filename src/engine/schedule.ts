import { eventsOf, type EventType, type GameEvent } from './event';
import { acceptOnly, takeInput } from './input-buffer';
import type { ParamValue } from './params';
import { createStream, draw, type RandomStream } from './random';
import { defineResource } from './resource';
import type { System, SystemContext } from './system';
import type { World } from './world';

/** A system with a value for each of its parameters. */
export interface TunedSystem {
  readonly system: System;
  readonly params: Readonly<Record<string, ParamValue>>;
}

/** All that the world remembers for one system. */
interface Memory {
  state: object;
  unread: GameEvent[];
  stream: RandomStream | null;
}

interface Slot {
  readonly system: System;
  readonly onlyOnEvents: boolean;
  readonly memory: Memory;
  readonly context: SystemContext & { state: object };
  /** The events that the current run sees. */
  reading: readonly GameEvent[];
}

export const Seed = defineResource('Seed', { value: 0 });

const NO_EVENTS: readonly GameEvent[] = [];
const NO_READERS: readonly Memory[] = [];

/** Runs an ordered list of systems over a world, and carries events between them. */
export class Schedule {
  /** They hear every event as it is sent, and must not touch the world. */
  readonly listeners: ((event: GameEvent) => void)[] = [];
  private readonly world: World;
  private tickSlots: readonly Slot[] = [];
  private frameSlots: readonly Slot[] = [];
  private readonly readers = new Map<string, Memory[]>();

  constructor(world: World, systems: readonly TunedSystem[]) {
    this.world = world;
    this.setSystems(systems);
  }

  /** Replaces the list between ticks. A system that stays, or comes back, finds its state by its name. */
  setSystems(systems: readonly TunedSystem[]): void {
    const slots = systems.map((tuned) => this.createSlot(tuned));
    for (const { memory } of this.tickSlots) {
      if (!slots.some((slot) => slot.memory === memory)) memory.unread = [];
    }
    this.tickSlots = slots.filter(({ system }) => system.phase === 'tick');
    this.frameSlots = slots.filter(({ system }) => system.phase === 'frame');
    this.readers.clear();
    for (const { system, memory } of slots) {
      for (const { name } of [...system.reads, ...system.mayRead]) {
        this.readers.set(name, [...new Set(this.readers.get(name)).add(memory)]);
      }
    }
    acceptOnly(
      this.world,
      slots.flatMap(({ system }) => system.actions),
    );
  }

  start(): void {
    this.play(this.tickSlots.filter(({ system }) => system.runsAtStart));
  }

  advance(ticks: number): void {
    const { clock } = this.world;
    for (let tick = 0; tick < ticks && clock.status === 'playing'; tick++) {
      clock.timeMs++;
      this.play(this.tickSlots);
    }
  }

  frame(): void {
    for (const slot of this.frameSlots) this.run(slot);
  }

  private play(slots: readonly Slot[]): void {
    const { clock } = this.world;
    let verdict = clock.status;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      if (slot.onlyOnEvents && slot.memory.unread.length === 0) continue;
      this.run(slot);
      // The last tick runs to its end, so that every system hears of it, but the first verdict stands.
      if (verdict === 'playing') verdict = clock.status;
      else clock.status = verdict;
    }
  }

  private run(slot: Slot): void {
    const { system, memory, context } = slot;
    slot.reading = NO_EVENTS;
    if (memory.unread.length > 0) {
      slot.reading = memory.unread;
      memory.unread = [];
    }
    context.state = memory.state;
    try {
      system.run(this.world, context);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`The system "${system.name}" failed: ${reason}`, { cause });
    }
  }

  private createSlot({ system, params }: TunedSystem): Slot {
    const initial: Memory = { state: system.state, unread: [], stream: null };
    // How often a frame system has run depends on the display, so its memory is not game state.
    const memory = this.world.get({
      ...defineResource(`system:${system.name}`, initial),
      isState: system.phase === 'tick',
    });
    // Reloaded code may have declared more state.
    if (!Array.isArray(system.state)) memory.state = { ...structuredClone(system.state), ...memory.state };
    const readable = [...system.reads, ...system.mayRead];
    const slot: Slot = {
      system,
      onlyOnEvents: system.onlyOnEvents,
      memory,
      reading: NO_EVENTS,
      context: {
        params,
        state: memory.state,
        read: (type) => eventsOf(slot.reading, declared(type, readable, 'reads')),
        emit: (type, data) => {
          this.send({ name: declared(type, system.emits, 'emits').name, data });
        },
        takeInput: () => takeInput(this.world, system.actions),
        random: (count) => draw((memory.stream ??= createStream(this.world.get(Seed).value, system.name)), count),
      },
    };
    return slot;
  }

  private send(event: GameEvent): void {
    for (const memory of this.readers.get(event.name) ?? NO_READERS) {
      // A push onto an empty list would make room for 17.
      if (memory.unread.length === 0) memory.unread = [event];
      else memory.unread.push(event);
    }
    for (const listener of this.listeners) listener(event);
  }
}

function declared<T extends object>(type: EventType<T>, list: readonly EventType[], listName: string): EventType<T> {
  if (!list.includes(type)) throw new Error(`add ${type.name} to its "${listName}" list.`);
  return type;
}

import { eventsOf, type EventType, type GameEvent } from './event';
import { acceptOnly, InputBuffer, takeInput } from './input-buffer';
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

/** It has its own copy of what each tick needs of its system, since systems are objects of many shapes. */
interface Slot extends Pick<System, 'run' | 'onlyOnEvents'> {
  readonly system: System;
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
  private readonly inputs: InputBuffer;
  private tickSlots: readonly Slot[] = [];
  private steadySlots: readonly Slot[] = [];
  private busyUntilMs = 0;
  /** Of the present `advance`, with the one that is running. */
  private ticksLeft = 0;
  private frameSlots: readonly Slot[] = [];
  private readonly readers = new Map<string, Memory[]>();

  constructor(world: World, systems: readonly TunedSystem[]) {
    this.world = world;
    this.inputs = world.get(InputBuffer);
    this.setSystems(systems);
  }

  /** Replaces the list between ticks. A system that stays, or comes back, finds its state by its name. */
  setSystems(systems: readonly TunedSystem[]): void {
    const slots = systems.map((tuned) => this.createSlot(tuned));
    for (const { memory } of this.tickSlots) {
      if (!slots.some((slot) => slot.memory === memory)) memory.unread = [];
    }
    this.tickSlots = slots.filter(({ system }) => system.phase === 'tick');
    this.steadySlots = this.tickSlots.filter(({ onlyOnEvents }) => !onlyOnEvents);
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
    // A restore may have brought other state and unread events, so the first tick is never a quiet one.
    this.busyUntilMs = clock.timeMs + 1;
    for (this.ticksLeft = ticks; this.ticksLeft > 0 && clock.status === 'playing'; this.ticksLeft--) {
      clock.timeMs++;
      this.play(this.tickSlots, this.isQuiet() ? this.playQuietly() : 0);
    }
  }

  frame(): void {
    for (const slot of this.frameSlots) this.run(slot);
  }

  /** Whether no system can have an event or an input waiting. */
  private isQuiet(): boolean {
    const { timeMs, status } = this.world.clock;
    return timeMs > this.busyUntilMs && this.inputs.waiting.length === 0 && status === 'playing';
  }

  /**
   * Most ticks need only the systems that always run. This plays such ticks until one of those makes something
   * happen, or up to the last, and returns where in the whole list that tick goes on.
   */
  private playQuietly(): number {
    const { steadySlots } = this;
    const { clock } = this.world;
    for (; ; this.ticksLeft--, clock.timeMs++) {
      for (let index = 0; index < steadySlots.length; index++) {
        this.call(steadySlots[index]);
        if (!this.isQuiet()) return this.tickSlots.indexOf(steadySlots[index]) + 1;
      }
      if (this.ticksLeft <= 1) return this.tickSlots.length;
    }
  }

  private play(slots: readonly Slot[], from = 0): void {
    const { world, inputs } = this;
    let verdict = world.clock.status;
    for (let index = from; index < slots.length; index++) {
      const slot = slots[index];
      if (slot.onlyOnEvents && slot.memory.unread.length === 0 && inputs.waiting.length === 0) continue;
      this.run(slot);
      // The last tick runs to its end, so that every system hears of it, but the first verdict stands.
      if (verdict === 'playing') verdict = world.clock.status;
      else world.clock.status = verdict;
    }
  }

  /** Hands a system its unread events, and its state, which a restore may have replaced. */
  private run(slot: Slot): void {
    const { memory, context } = slot;
    context.state = memory.state;
    if (memory.unread.length > 0) {
      slot.reading = memory.unread;
      memory.unread = [];
    }
    try {
      this.call(slot);
    } finally {
      slot.reading = NO_EVENTS;
    }
  }

  private call(slot: Slot): void {
    const { run, context } = slot;
    try {
      run(this.world, context);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`The system "${slot.system.name}" failed: ${reason}`, { cause });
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
      run: system.run,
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
    this.busyUntilMs = this.world.clock.timeMs + 1;
    for (const memory of this.readers.get(event.name) ?? NO_READERS) {
      // A push onto an empty list would make room for 17.
      if (memory.unread.length === 0) memory.unread = [event];
      else memory.unread.push(event);
    }
    for (const listener of this.listeners) listener(event);
  }
}

function declared<T extends object>(type: EventType<T>, list: readonly EventType[], listName: string): EventType<T> {
  for (let index = 0; index < list.length; index++) if (list[index] === type) return type;
  throw new Error(`add ${type.name} to its "${listName}" list.`);
}

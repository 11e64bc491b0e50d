import { canonicalJson } from './digest';
import type { GameEvent } from './event';
import { failureOf } from './failure';
import { acceptOnly, InputBuffer } from './input-buffer';
import { Overrides, CurrentSystems, withOverrides } from './overrides';
import type { ParamValue } from './params';
import { firstMemoryOf, Slot, type TunedSystem } from './slot';
import type { System } from './system';
import { NOW } from './timing';
import type { World } from './world';

/** Looks at the world before a system's slot. The function that it returns throws if the system has broken a rule. */
export type Referee = (world: World, system: System) => () => void;

/** Runs an ordered list of systems over a world, and carries events between them. */
export class Schedule {
  /** They hear every event as it is sent, and must not touch the world. */
  readonly listeners: ((event: GameEvent) => void)[] = [];
  referee: Referee | null = null;
  /** The runs of systems and the events that they were given, so far. Unlike time, it is the same on every machine. */
  work = 0;

  private readonly world: World;
  /** By player. */
  private readonly buffers: readonly InputBuffer[];
  private readonly overrides: { values: Readonly<Record<string, ParamValue>> };
  /** The overrides that the slots were made with. */
  private applied = {};
  private tickSlots: readonly Slot[] = [];
  /** Those that may be due with no event, and those that count the ticks that they skip. */
  private timedSlots: readonly Slot[] = [];
  private countingSlots: readonly Slot[] = [];
  private frameSlots: readonly Slot[] = [];
  private isWoken = false;

  constructor(world: World, systems: readonly TunedSystem[]) {
    this.world = world;
    this.buffers = world.eachPlayer(() => world.get(InputBuffer));
    this.overrides = world.get(Overrides);
    this.setSystems(systems);
  }

  /** Goes back to time 0, and has every system begin afresh. Entities and resources stay. */
  restart(): void {
    this.world.clock.timeMs = 0;
    for (const { memory, system } of this.tickSlots) Object.assign(memory, structuredClone(firstMemoryOf(system)));
  }

  /** Has the next tick count as one with news for every system. It is for news from outside that is no player's input. */
  wake(): void {
    this.isWoken = true;
  }

  /** Replaces the list between ticks. A system that stays, or comes back, finds its state by its name. */
  setSystems(listed: readonly TunedSystem[]): void {
    const running = withOverrides(listed, (this.applied = this.overrides.values));
    Object.assign(this.world.get(CurrentSystems), { listed, running });
    const slots = running.flatMap((tuned) => {
      const slotOf = (player: number): Slot => new Slot(this.world, tuned, this.listeners, player);
      return tuned.system.perPlayer ? this.world.eachPlayer(slotOf) : slotOf(0);
    });
    for (const { memory } of this.tickSlots) {
      if (!slots.some((slot) => slot.memory === memory)) Object.assign(memory, { unread: [], untaken: [] });
    }
    this.tickSlots = slots.filter(({ system }) => system.phase === 'tick');
    this.timedSlots = this.tickSlots.filter(({ onlyOnEvents }) => !onlyOnEvents);
    this.countingSlots = this.tickSlots.filter(({ timing }) => timing?.skip);
    this.frameSlots = slots.filter(({ system }) => system.phase === 'frame');

    for (const slot of slots) slot.meet(slots);
    const actions = slots.flatMap(({ system }) => system.actions);
    acceptOnly(this.world, actions);
  }

  /** Takes in what the game has changed in its own list, on the last tick or by a restore. */
  followOverrides(): void {
    const { values } = this.overrides;
    if (values === this.applied) return;
    if (canonicalJson(values) === canonicalJson(this.applied)) this.applied = values;
    else this.setSystems(this.world.get(CurrentSystems).listed);
  }

  start(): void {
    const starters = this.tickSlots.filter(({ system }) => system.runsAtStart);
    this.play(starters, true);
  }

  /** Plays each tick on which some system has something to do, and jumps over the others. */
  advance(ticks: number): void {
    const { clock } = this.world;
    const endMs = clock.timeMs + ticks;
    while (clock.timeMs < endMs && clock.status === 'playing') {
      clock.timeMs++;
      const idleMs = Math.max(this.firstDueMs(endMs + 1) - clock.timeMs, 0);
      if (idleMs > 0) for (const slot of this.countingSlots) slot.skip(idleMs);
      clock.timeMs += idleMs;
      if (clock.timeMs > endMs) clock.timeMs = endMs;
      else this.play(this.tickSlots);
    }
  }

  /** How many of the coming ticks, up to `most`, no system has anything to do on. */
  idleMs(most: number): number {
    const { clock } = this.world;
    const nextMs = ++clock.timeMs;
    try {
      return Math.max(this.firstDueMs(nextMs + most) - nextMs, 0);
    } finally {
      clock.timeMs--;
    }
  }

  /** `check` is called after each frame system, and throws if that has drawn what can't be shown. */
  frame(check?: (system: System) => void): void {
    for (const slot of this.frameSlots) {
      this.give(slot, false, this.isInputWaiting());
      check?.(slot.system);
    }
  }

  private isInputWaiting(): boolean {
    for (let at = 0; at < this.buffers.length; at++) if (this.buffers[at].waiting.length > 0) return true;
    return false;
  }

  private firstDueMs(latestMs: number): number {
    if (this.isWoken || this.isInputWaiting()) return NOW;
    for (const slot of this.tickSlots) if (slot.isWoken()) return NOW;
    for (const slot of this.timedSlots) {
      const dueMs = slot.dueAtMs();
      if (dueMs <= this.world.clock.timeMs) return NOW;
      if (dueMs < latestMs) latestMs = Math.ceil(dueMs);
    }
    return latestMs;
  }

  private play(slots: readonly Slot[], isStart = false): void {
    const { clock } = this.world;
    let verdict = clock.status;
    const { isWoken } = this;
    this.isWoken = false;
    let isInputWaiting = this.isInputWaiting();
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      if (slot.onlyOnEvents && !isWoken && !slot.isWoken() && !isInputWaiting) continue;
      this.give(slot, isStart || isWoken, isInputWaiting);
      isInputWaiting = this.isInputWaiting();
      // The last tick runs to its end, so that every system hears of it, but the first verdict stands.
      if (verdict === 'playing') verdict = clock.status;
      else clock.status = verdict;
    }
    this.followOverrides();
  }

  private give(slot: Slot, hasNews: boolean, isInputWaiting: boolean): void {
    this.work += 1 + slot.memory.unread.length;
    const judge = this.referee?.(this.world, slot.system);
    slot.take(isInputWaiting, hasNews);
    try {
      judge?.();
    } catch (cause) {
      throw failureOf(slot.system, cause);
    }
  }
}

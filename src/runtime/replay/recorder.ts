import type { Schedule } from '../../engine/schedule';
import type { Clock } from '../../engine/world';
import { excessOf, sizeOf } from '../../formats/reading/json-size';
import { problem } from '../../formats/reading/problems';
import {
  CHECKPOINT_MS,
  MAX_INPUTS,
  MAX_INPUTS_AT_ONCE,
  MAX_REPLAY_HOURS,
  MAX_REPLAY_MS,
  MAX_STRETCHES,
  MAX_SYSTEMS,
  REPLAY,
  type Change,
  type Replay,
  type Stretch,
} from '../../formats/replay/replay';
import { MAX_ACTIONS, writeInput } from '../../formats/replay/replay-inputs';

interface Closed {
  readonly stretch: Stretch;
  readonly earlier: Closed | null;
  /** This one and those before it. */
  readonly count: number;
  /** Likewise, once it has been asked for. */
  size?: Size;
}

/** What some parts of a replay take of its limits. */
interface Size {
  readonly bytes: number;
  readonly values: number;
  /** In the longest list. */
  readonly systems: number;
}

/** Room for the header, the result and the end of the open stretch. */
const FRAME: Size = { bytes: 500, values: 50, systems: 0 };

function sizeWith(before: Size, part: Change): Size {
  const { bytes, values } = sizeOf(part, REPLAY);
  const systems = Math.max(before.systems, part.systems?.length ?? 0);
  return { bytes: before.bytes + bytes + 1, values: before.values + values + 1, systems };
}

/** All that a game has been given. Its parts are never changed, so a copy costs nothing to keep and go back to. */
export interface Log {
  readonly closed: Closed | null;
  actions: readonly string[];
  /** How the open stretch began, its inputs, and the time of the last. */
  readonly change: Change;
  inputs: string;
  lastMs: number;
  /** How many inputs there have been: in all, in the millisecond of the last, and in the busiest millisecond. */
  readonly counts: { inAll: number; atMs: number; atOnce: number; mostAtOnce: number };
}

export const copyOfLog = (log: Log | null): Log | null => log && { ...log, counts: { ...log.counts } };

/** Writes down a game's inputs and changes, and hashes its view on the way. It knows nothing of pieces. */
export class Recorder {
  /** Null once the game is in a state that no log leads to. */
  log: Log | null = {
    closed: null,
    actions: [],
    change: {},
    inputs: '',
    lastMs: 0,
    counts: { inAll: 0, atMs: 0, atOnce: 0, mostAtOnce: 0 },
  };
  /** Called just after each checkpoint. */
  readonly listeners: (() => void)[] = [];
  private readonly clock: Clock;
  private readonly hashView: () => string;
  private readonly start: Change;
  private startSize?: Size;

  /** `start` is what a replay has beside the log. */
  constructor(clock: Clock, hashView: () => string, start: Pick<Replay, 'mode' | 'systems'>) {
    this.start = start;
    this.clock = clock;
    this.hashView = hashView;
  }

  input(action: string, value: number, data?: string): void {
    const { log, clock } = this;
    if (!log) return;
    const { counts } = log;
    let index = log.actions.indexOf(action);
    if (index < 0) index = (log.actions = [...log.actions, action]).length - 1;
    log.inputs += writeInput(clock.timeMs - log.lastMs, index, value, data);
    counts.atOnce = clock.timeMs === counts.atMs ? counts.atOnce + 1 : 1;
    counts.mostAtOnce = Math.max(counts.mostAtOnce, counts.atOnce);
    counts.inAll++;
    counts.atMs = log.lastMs = clock.timeMs;
  }

  change(change: Change): void {
    this.log &&= this.close(this.log, change);
  }

  /** Runs the ticks, stopping at each checkpoint. */
  advance(schedule: Schedule, ticks: number): void {
    for (let left = ticks; left > 0 && this.clock.status === 'playing';) {
      const run = Math.min(left, CHECKPOINT_MS - (this.clock.timeMs % CHECKPOINT_MS));
      schedule.advance(run);
      left -= run;
      if (this.clock.timeMs % CHECKPOINT_MS !== 0) continue;
      this.change({});
      for (const listener of this.listeners) listener();
    }
  }

  /** Why there can be no replay. One that its own reader would refuse is never written. */
  obstacle(): Error | null {
    if (!this.log) return new Error('This game has no replay: it was restored from a snapshot that it did not take.');
    const { actions, closed, counts } = this.log;
    if (actions.length > MAX_ACTIONS) return new Error(`A replay can hold at most ${MAX_ACTIONS} different actions.`);
    if (this.clock.timeMs > MAX_REPLAY_MS) return problem('tooLong', MAX_REPLAY_HOURS);
    if (closed && closed.count >= MAX_STRETCHES)
      return new Error(`A replay can hold at most ${MAX_STRETCHES} stretches.`);
    const isTooBusy = counts.inAll > MAX_INPUTS || counts.mostAtOnce > MAX_INPUTS_AT_ONCE;
    if (isTooBusy) return problem('tooManyInputs', MAX_INPUTS, MAX_INPUTS_AT_ONCE);
    const size = this.measure(this.log);
    if (size.systems > MAX_SYSTEMS) return new Error(`A replay can hold at most ${MAX_SYSTEMS} systems.`);
    return excessOf(size, REPLAY);
  }

  /** The log up to now, as a replay holds it. Recording goes on. */
  finish(): Pick<Replay, 'actions' | 'stretches'> {
    const obstacle = this.obstacle();
    if (obstacle) throw obstacle;
    const { actions, closed } = this.close(this.log as Log, {});
    const stretches: Stretch[] = [];
    for (let link = closed; link; link = link.earlier) stretches.push(link.stretch);
    return { actions, stretches: stretches.reverse() };
  }

  /** Each closed stretch is measured only once. */
  private measure({ closed, actions, change, inputs }: Log): Size {
    const unmeasured: Closed[] = [];
    let link = closed;
    for (; link && !link.size; link = link.earlier) unmeasured.push(link);
    let size = link?.size ?? (this.startSize ??= sizeWith(FRAME, this.start));
    for (const each of unmeasured.reverse()) size = each.size = sizeWith(size, each.stretch);
    const open = { ...change, actions, inputs };
    return sizeWith(size, open);
  }

  private close({ closed, actions, change, inputs, counts }: Log, next: Change): Log {
    const untilMs = this.clock.timeMs;
    const stretch = { ...change, inputs, untilMs, hash: this.hashView() };
    const count = (closed?.count ?? 0) + 1;
    return { closed: { stretch, earlier: closed, count }, actions, change: next, inputs: '', lastMs: untilMs, counts };
  }
}

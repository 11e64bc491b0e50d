import type { Clock } from '../engine/clock';
import type { Schedule } from '../engine/schedule';
import type { Change, Replay, Stretch } from '../formats/replay';
import { MAX_ACTIONS, writeInput } from '../formats/replay-inputs';

/** A stretch is closed, with a hash of the outcome, at every multiple of this. */
export const CHECKPOINT_MS = 10_000;

interface Closed {
  readonly stretch: Stretch;
  readonly earlier: Closed | null;
}

/** All that a game has been given. A log is never changed, so an old one costs nothing to keep and go back to. */
export interface Log {
  readonly closed: Closed | null;
  readonly actions: readonly string[];
  /** How the open stretch began, its inputs, and the time of the last. */
  readonly change: Change;
  readonly inputs: string;
  readonly lastMs: number;
}

/** Writes down a game's inputs and changes, and hashes its outcome on the way. It knows nothing of pieces. */
export class Recorder {
  /** Null once the game is in a state that no log leads to. */
  log: Log | null = { closed: null, actions: [], change: {}, inputs: '', lastMs: 0 };
  /** Called just after each checkpoint. */
  readonly listeners: (() => void)[] = [];
  private readonly clock: Clock;
  private readonly hashOutcome: () => string;

  constructor(clock: Clock, hashOutcome: () => string) {
    this.clock = clock;
    this.hashOutcome = hashOutcome;
  }

  input(action: string, value: number): void {
    const { log, clock } = this;
    if (!log) return;
    const actions = log.actions.includes(action) ? log.actions : [...log.actions, action];
    const inputs = log.inputs + writeInput(clock.timeMs - log.lastMs, actions.indexOf(action), value);
    this.log = { closed: log.closed, actions, change: log.change, inputs, lastMs: clock.timeMs };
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

  /** The log up to now, as a replay holds it. Recording goes on. */
  finish(): Pick<Replay, 'actions' | 'stretches'> {
    if (!this.log) throw new Error('This game has no replay: it was restored from a snapshot that it did not take.');
    const { actions, closed } = this.close(this.log, {});
    if (actions.length > MAX_ACTIONS) throw new Error(`A replay can hold at most ${MAX_ACTIONS} different actions.`);
    const stretches: Stretch[] = [];
    for (let link = closed; link; link = link.earlier) stretches.push(link.stretch);
    return { actions, stretches: stretches.reverse() };
  }

  private close({ closed, actions, change, inputs }: Log, next: Change): Log {
    const untilMs = this.clock.timeMs;
    const stretch = { ...change, inputs, untilMs, hash: this.hashOutcome() };
    return { closed: { stretch, earlier: closed }, actions, change: next, inputs: '', lastMs: untilMs };
  }
}

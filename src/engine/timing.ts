import type { World } from './world';

// A frame's time follows from its number alone, so no error adds up however long a game lasts.
export const FRAME_RATE = { default: 60, min: 0.1, max: 1000, unit: 'Hz' };

/** Keeps a frame that falls on a whole millisecond from being rounded to the one before. */
const SLACK_MS = 1e-6;

/** The tick that a frame runs on. Frame 0 is the start. */
export const timeOfFrame = (frame: number, framesPerSecond: number): number =>
  Math.floor((frame * 1000) / framesPerSecond + SLACK_MS);

/** The number of the latest frame on a tick. */
export const frameAt = (timeMs: number, framesPerSecond: number): number =>
  Math.ceil(((timeMs + 1 - SLACK_MS) * framesPerSecond) / 1000) - 1;

/** What `dueAtMs` can answer, beside a time. */
export const NOW = 0;
export const NEVER = Infinity;

type Hook<C, R> = (world: World, context: C) => R;

/** How a system says when it needs to run. With none of these it runs on every tick, and the clock can't jump. */
export interface TimingDeclaration<C extends { readonly params: object }> {
  /** Run it only once in so many milliseconds, which may be a fraction. Its events wait for that. */
  readonly everyMs?: number | ((params: C['params']) => number);
  /** Run it on frames of this rate, counted from the start, so that systems of one rate run on the same ticks. Its events wait. */
  readonly framesPerSecond?: number | ((params: C['params']) => number);
  /**
   * Run it only from this time on, or when it has an event or an input. It is asked anew whenever the world may have
   * changed, so nothing has to wake it. It must change nothing. Beside `everyMs`, it holds a beat back until that time.
   */
  readonly dueAtMs?: Hook<C, number>;
  /** For a system that counts time: it is told of the ticks that it was not run on. */
  readonly skip?: (world: World, ms: number, context: C) => void;
}

/** What the schedule keeps for a timed system. */
export interface Timer {
  /** Whether an event or an input is there for this run. */
  readonly hasNews: boolean;
  /** Its memory, which is part of the world. */
  readonly memory: { waitedMs: number };
}

type Context = { readonly params: object; readonly timer: Timer };

export interface Timing {
  /** One tick: the system's own `run` if that is due, and else `skip`. */
  readonly run: Hook<Context, void>;
  readonly dueAtMs: Hook<Context, number>;
  readonly skip?: (world: World, ms: number, context: Context) => void;
  readonly wakesForNews: boolean;
}

/** Null for a system that has said nothing. */
export function timingOf(
  { everyMs, framesPerSecond: rate, dueAtMs, skip }: TimingDeclaration<Context>,
  run: Hook<Context, void>,
): Timing | null {
  if (everyMs !== undefined) return onBeat(typeof everyMs === 'number' ? () => everyMs : everyMs, run, dueAtMs);
  if (rate !== undefined) return onFrames(typeof rate === 'number' ? () => rate : rate, run);
  if (!dueAtMs) return null;
  return {
    dueAtMs,
    skip,
    wakesForNews: true,
    run(world, context) {
      if (context.timer.hasNews || dueAtMs(world, context) <= world.clock.timeMs) run(world, context);
      else skip?.(world, 1, context);
    },
  };
}

function onBeat(
  periodOf: (params: object) => number,
  run: Hook<Context, void>,
  heldUntilMs: Hook<Context, number> = () => NOW,
): Timing {
  return {
    dueAtMs(world, context) {
      const waitMs = Math.ceil(periodOf(context.params) - context.timer.memory.waitedMs) - 1;
      return waitMs > 0 ? world.clock.timeMs + waitMs : heldUntilMs(world, context);
    },
    skip: (_world, ms, { timer }) => void (timer.memory.waitedMs += ms),
    wakesForNews: false,
    run(world, context) {
      const { memory } = context.timer;
      const lateMs = ++memory.waitedMs - periodOf(context.params);
      if (lateMs < 0 || heldUntilMs(world, context) > world.clock.timeMs) return;
      // The fraction is carried over, so that it never drifts. A beat that was held back, or has just been shortened, starts afresh.
      memory.waitedMs = lateMs < 1 ? lateMs : 0;
      run(world, context);
    },
  };
}

function onFrames(rateOf: (params: object) => number, run: Hook<Context, void>): Timing {
  const dueAtMs: Timing['dueAtMs'] = ({ clock }, { params }) =>
    timeOfFrame(frameAt(clock.timeMs - 1, rateOf(params)) + 1, rateOf(params));
  return {
    dueAtMs,
    wakesForNews: false,
    run(world, context) {
      if (dueAtMs(world, context) <= world.clock.timeMs) run(world, context);
    },
  };
}

import { signal } from '@preact/signals';
import { Handling } from '../../components/handling';
import { DOWN, InputBuffer, splitAction, UP } from '../../engine/input-buffer';
import { nameFor } from '../../engine/world';
import { AFTER_A_WAIT } from '../../geometry/tables/actions';
import type { Simulation } from '../../runtime/simulation';
import { EarlyInputs } from './early-inputs';
import { boardOf, COUNTDOWN_MS, type PauseReason, type Phase, type PlayedLoop, type TimedEvent } from './loop-view';
import { sourceOfGame, type Source } from './source';

/** A longer gap between frames pauses the game, instead of playing it unseen. */
const STALL_MS = 1000;

/** Where there is no pausing, what happened longer ago than this, as behind a hidden tab, is not shown or sounded. */
const RECENT_MS = 500;

/** A step waits no longer than this for something that may never happen. */
const LONGEST_STEP_MS = 60_000;

export function releaseAll(game: Simulation, give = game.give): void {
  const down = game.world.eachPlayer((player) =>
    game.world.get(InputBuffer).down.map((action) => nameFor(action, player)),
  );
  for (const action of down.flat()) give(action, UP);
}

/**
 * Moves some boards in real time: it turns the times of inputs and frames into ticks, and leaves out pauses. It is itself the first
 * of its boards, which is all that a solo game has.
 */
export class GameLoop implements PlayedLoop {
  readonly game: Simulation;
  readonly boards: readonly PlayedLoop[];
  readonly phase = signal<Phase>('paused');
  pauseReason: PauseReason = 'player';
  /** What a system threw, if that is why the game is paused. */
  readonly failure = signal<Error | null>(null);
  readonly nudges = signal(0);
  /** Ticks to a real millisecond. Below 1 is slow motion. */
  speed = 1;
  slowMotion = 1;
  /** If not, the time of a stall is left out. */
  pausesOnStall = true;
  private readonly source: Source;
  private readonly now: () => number;
  private readonly countdownMs: number;
  /** The countdown after a pause. */
  private readonly resumeMs: number;
  /** Whether a loss only pauses it, so that the last piece can be undone. */
  private readonly waitsWhenLost: boolean;
  /** By seat. */
  private readonly events: TimedEvent[][];
  /** Likewise. Null once the countdown is over. */
  private early: EarlyInputs[] | null = null;
  /** The real time that the game has been played up to. During the countdown, the time that it starts. */
  private playedToMs = 0;
  private lastFrameMs = 0;
  private hasUnplayedInput = false;

  constructor(
    played: Simulation | Source,
    { countdownMs = 0, resumeMs = 0, waitsWhenLost = false, now = (): number => performance.now() } = {},
  ) {
    const source = (this.source = 'games' in played ? played : sourceOfGame(played));
    [this.game] = source.games;
    this.now = now;
    this.countdownMs = countdownMs;
    this.waitsWhenLost = waitsWhenLost;
    this.resumeMs = resumeMs;
    this.events = source.games.map((game, seat) => {
      const events: TimedEvent[] = [];
      game.listen(
        (event) => source.clock?.isNews(seat) === false || events.push({ ...event, timeMs: game.world.clock.timeMs }),
      );
      return events;
    });
    this.boards = source.games.map((game, seat) => boardOf(this, game, seat));
    this.runAfter(countdownMs);
  }

  get isRunning(): boolean {
    return this.phase.peek() === 'countdown' || this.phase.peek() === 'playing';
  }

  get takesInput(): boolean {
    return this.isRunning || this.phase.peek() === 'waiting';
  }

  get countdownLeftMs(): number {
    if (this.phase.peek() !== 'countdown') return 0;
    // A longer countdown has the same three steps.
    return Math.max((-this.dueMs(this.now()) * COUNTDOWN_MS) / Math.max(this.countdownMs, COUNTDOWN_MS), 1);
  }

  /** The seats that have won, once it is over. */
  get winners(): readonly number[] {
    return this.source.end()?.winners ?? [];
  }

  press(action: string, atMs: number, seat = 0): void {
    const hasWaited = this.wake();
    if (!this.playTo(atMs)) return;
    if (this.early) this.early[seat].press(action, atMs);
    else this.give(seat, action, hasWaited && splitAction(action)[0] === 'hard-drop' ? AFTER_A_WAIT : DOWN);
  }

  release(action: string, atMs: number, seat = 0): void {
    if (!this.playTo(atMs)) return;
    if (this.early) this.early[seat].release(action);
    else this.give(seat, action, UP);
  }

  send(action: string, value: number, atMs: number, seat = 0): void {
    this.wake();
    if (this.playTo(atMs) && !this.early) for (const each of [value, UP]) this.give(seat, action, each);
  }

  frame(seat = 0): TimedEvent[] {
    if (this.source.seek?.()) this.forget();
    // An input from this very millisecond must not wait for the frame after.
    else if (this.playTo(this.now()) && this.hasUnplayedInput) this.step(1);
    this.lastFrameMs = this.now();
    const sinceMs = this.source.clock ? this.source.games[seat].world.clock.timeMs - RECENT_MS : -1;
    return this.events[seat].splice(0).filter(({ timeMs }) => timeMs > sinceMs);
  }

  /** If a frame system fails, the picture is what the others had drawn. */
  draw(seat = 0): void {
    this.attempt(() => this.source.games[seat].frame());
  }

  /** Pauses, and plays one tick at a time until `isEnough`. */
  stepUntil(isEnough: (events: readonly TimedEvent[]) => boolean): void {
    this.pause('player');
    this.failure.value = null;
    const [[events], { clock }] = [this.events, this.game.world];
    const [firstEvent, lastMs] = [events.length, clock.timeMs + LONGEST_STEP_MS];
    while (this.phase.peek() === 'paused' && !this.failure.peek() && clock.timeMs < lastMs) {
      this.step(1);
      if (isEnough(events.slice(firstEvent))) break;
    }
    this.nudges.value++;
  }

  pause(reason: PauseReason): void {
    if (this.source.clock) {
      if (reason === 'player') this.source.clock.onPause();
    } else if (this.playTo(this.now()) || this.phase.peek() === 'waiting') this.halt(reason);
  }

  togglePause(): void {
    if (this.takesInput) this.pause('player');
    else this.resume();
  }

  resume(): void {
    if (this.source.end()) this.finish();
    if (this.phase.peek() !== 'paused') return;
    this.failure.value = null;
    this.runAfter(Math.max(this.resumeMs, this.early ? this.countdownMs : 0));
  }

  /** For a position that the player has not come to by playing, and needs a look at first. */
  waitForKey(): void {
    if (this.source.end()) return;
    this.early = null;
    this.phase.value = 'waiting';
  }

  /** Lets `move` put the game at another time. What happened on the way is not shown, and no key stays down. */
  jump(move: () => void): void {
    this.playTo(this.now());
    if (this.phase.peek() === 'over') return;
    const { game } = this;
    const handlings = game.world.eachPlayer(() => ({ ...game.world.get(Handling) }));
    const wasLost = game.world.clock.status === 'lost';
    this.attempt(move);
    this.forget();
    this.releaseKeys();
    handlings.forEach((handling, player) => game.setHandling(handling, player));
    if (wasLost || this.isRunning) this.waitForKey();
    this.nudges.value++;
  }

  fail(error: unknown): void {
    this.pauseReason = 'failure';
    this.failure.value = error instanceof Error ? error : new Error(String(error));
    if (this.source.clock) return;
    this.releaseKeys();
    if (this.isRunning) this.phase.value = 'paused';
  }

  /** Ends a game that has no end of its own. */
  finish(): void {
    this.phase.value = 'over';
  }

  /** Returns whether it was waiting for a key. */
  private wake(): boolean {
    const wasWaiting = this.phase.peek() === 'waiting';
    if (wasWaiting) this.runAfter(0);
    return wasWaiting;
  }

  private give(seat: number, action: string, value: number): void {
    this.source.give?.(seat, action, value);
    this.hasUnplayedInput = true;
  }

  private releaseKeys(): void {
    this.source.games.forEach((game, seat) =>
      releaseAll(game, (action, value) => this.source.give?.(seat, action, value)),
    );
  }

  /** The time that has passed meanwhile is not made up for. */
  private forget(): void {
    for (const events of this.events) events.length = 0;
    if (!this.early) this.playedToMs = this.now();
  }

  private runAfter(countdownMs: number): void {
    this.early = countdownMs > 0 ? this.source.games.map(() => new EarlyInputs()) : null;
    this.lastFrameMs = this.now();
    this.playedToMs = this.lastFrameMs + countdownMs;
    this.phase.value = this.source.end() ? 'over' : this.early ? 'countdown' : 'playing';
  }

  private dueMs(atMs: number): number {
    return this.source.clock?.dueTicks(atMs) ?? atMs - this.playedToMs;
  }

  /** Returns whether the game is still running then. */
  private playTo(atMs: number): boolean {
    if (!this.isRunning) return false;
    const [timeMs, { clock, give }] = [Math.min(atMs, this.now()), this.source];
    const hasStalled = !clock && this.now() - this.lastFrameMs > STALL_MS;
    const dueMs = this.dueMs(timeMs);
    if (hasStalled && give && this.pausesOnStall) this.halt('stall');
    else if (hasStalled) this.forget();
    else if (dueMs >= 0) {
      this.early?.forEach((early, seat) =>
        early.handTo((action, value) => this.give(seat, action, value), timeMs - dueMs),
      );
      this.early = null;
      this.phase.value = 'playing';
      this.step(Math.floor(dueMs * this.speed * this.slowMotion));
    } else if (this.source.end()) this.finish();
    return this.isRunning;
  }

  private step(ticks: number): void {
    this.attempt(() => this.source.advance(ticks));
    this.playedToMs += ticks / this.speed / this.slowMotion;
    if (ticks > 0) this.hasUnplayedInput = false;
    const waits = this.waitsWhenLost && this.game.world.clock.status === 'lost';
    if (waits) this.pauseReason = 'lost';
    if (this.source.end()) this.phase.value = waits ? 'paused' : 'over';
  }

  private attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private halt(reason: PauseReason): void {
    this.pauseReason = reason;
    if (this.phase.peek() === 'playing' && this.source.give) {
      // A key that comes up during the pause is never heard of. The tick lets every input land before the pause.
      this.releaseKeys();
      this.step(1);
    }
    if (this.takesInput) this.phase.value = 'paused';
  }
}

import { signal } from '@preact/signals';
import { Handling } from '../../components/handling';
import type { GameEvent } from '../../engine/event';
import { DOWN, InputBuffer, UP } from '../../engine/input-buffer';
import type { Simulation } from '../../game/simulation';
import { AFTER_A_WAIT } from '../../rules/actions';
import { EarlyInputs } from './early-inputs';

/** A longer gap between frames pauses the game, instead of playing it unseen. */
const STALL_MS = 1000;

/** A step waits no longer than this for something that may never happen. */
const LONGEST_STEP_MS = 60_000;

/** A game that is `waiting` stands still, with no menu, until the first key. */
export type Phase = 'countdown' | 'waiting' | 'playing' | 'paused' | 'over';
export type PauseReason = 'player' | 'away' | 'stall' | 'picture' | 'gamepad' | 'failure' | 'continued' | 'lost';

export interface TimedEvent extends GameEvent {
  readonly timeMs: number;
}

export function releaseAll(game: Simulation): void {
  for (const action of [...game.world.get(InputBuffer).down]) game.give(action, UP);
}

/** Plays a game in real time: it turns the times of inputs and frames into ticks, and leaves out pauses. */
export class GameLoop {
  readonly game: Simulation;
  readonly phase = signal<Phase>('paused');
  pauseReason: PauseReason = 'player';
  /** What a system threw, if that is why the game is paused. */
  readonly failure = signal<Error | null>(null);
  /** Counts changes made while it stands still, each of which needs a new picture. */
  readonly nudges = signal(0);
  /** Ticks to a real millisecond. Below 1 is slow motion. */
  speed = 1;
  /** A factor of the speed that the picture asks for. */
  slowMotion = 1;
  /** Whether it was finished as the winner of a round, which its own game knows nothing of. */
  hasWon = false;
  private readonly advance: (ticks: number) => void;
  private readonly now: () => number;
  private readonly countdownMs: number;
  /** The countdown after a pause. */
  private readonly resumeMs: number;
  /** Whether a loss only pauses it, so that the last piece can be undone. */
  private readonly waitsWhenLost: boolean;
  private readonly events: TimedEvent[] = [];
  /** Null once the countdown is over. */
  private early: EarlyInputs | null = null;
  /** The real time that the game has been played up to. During the countdown, the time that it starts. */
  private playedToMs = 0;
  private lastFrameMs = 0;
  private hasUnplayedInput = false;

  constructor(
    game: Simulation,
    {
      countdownMs = 0,
      resumeMs = 0,
      waitsWhenLost = false,
      now = (): number => performance.now(),
      advance = (ticks: number): void => game.advance(ticks),
    } = {},
  ) {
    this.game = game;
    this.now = now;
    this.advance = advance;
    this.countdownMs = countdownMs;
    this.waitsWhenLost = waitsWhenLost;
    this.resumeMs = resumeMs;
    game.listen((event) => this.events.push({ ...event, timeMs: game.world.clock.timeMs }));
    this.runAfter(countdownMs);
  }

  get isRunning(): boolean {
    return this.phase.peek() === 'countdown' || this.phase.peek() === 'playing';
  }

  get takesInput(): boolean {
    return this.isRunning || this.phase.peek() === 'waiting';
  }

  get countdownLeftMs(): number {
    return this.phase.peek() === 'countdown' ? Math.max(this.playedToMs - this.now(), 1) : 0;
  }

  /** `atMs` is when the device saw it, which may be well before the page hears of it. */
  press(action: string, atMs: number): void {
    const hasWaited = this.phase.peek() === 'waiting';
    if (hasWaited) this.runAfter(0);
    if (!this.playTo(atMs)) return;
    if (this.early) this.early.press(action, atMs);
    else this.game.give(action, hasWaited && action === 'hard-drop' ? AFTER_A_WAIT : DOWN);
    this.hasUnplayedInput = true;
  }

  release(action: string, atMs: number): void {
    if (!this.playTo(atMs)) return;
    if (this.early) this.early.release(action);
    else this.game.give(action, UP);
    this.hasUnplayedInput = true;
  }

  /** An input that is a value, as an aim is. */
  send(action: string, value: number, atMs: number): void {
    if (this.phase.peek() === 'waiting') this.runAfter(0);
    if (!this.playTo(atMs) || this.early) return;
    this.game.give(action, value);
    this.release(action, atMs);
  }

  /** Plays up to now, and returns what has happened since the last frame. */
  frame(): TimedEvent[] {
    // An input from this very millisecond must not wait for the frame after.
    if (this.playTo(this.now()) && this.hasUnplayedInput && !this.early) this.step(1);
    this.lastFrameMs = this.now();
    return this.events.splice(0);
  }

  /** Runs the frame systems. If one fails, the picture is what the others had drawn. */
  draw(): void {
    this.attempt(() => this.game.frame());
  }

  /** Pauses, and plays one tick at a time until `isEnough`. */
  stepUntil(isEnough: (events: readonly TimedEvent[]) => boolean): void {
    this.pause('player');
    this.failure.value = null;
    const [firstEvent, lastMs] = [this.events.length, this.game.world.clock.timeMs + LONGEST_STEP_MS];
    const canGoOn = (): boolean =>
      this.phase.peek() === 'paused' && !this.failure.peek() && this.game.world.clock.timeMs < lastMs;
    while (canGoOn()) {
      this.step(1);
      if (isEnough(this.events.slice(firstEvent))) break;
    }
    this.nudges.value++;
  }

  pause(reason: PauseReason): void {
    if (this.playTo(this.now())) this.halt(reason);
    if (this.phase.peek() !== 'waiting') return;
    this.pauseReason = reason;
    this.phase.value = 'paused';
  }

  togglePause(): void {
    if (this.takesInput) this.pause('player');
    else this.resume();
  }

  resume(): void {
    if (this.game.world.clock.status !== 'playing') this.finish();
    if (this.phase.peek() !== 'paused') return;
    this.failure.value = null;
    this.runAfter(Math.max(this.resumeMs, this.early ? this.countdownMs : 0));
  }

  /** For a position that the player has not come to by playing, and needs a look at first. */
  waitForKey(): void {
    if (this.game.world.clock.status !== 'playing') return;
    this.early = null;
    this.phase.value = 'waiting';
  }

  /** Lets `move` put the game at another time. What happened on the way is not shown, and no key stays down. */
  jump(move: () => void): void {
    this.playTo(this.now());
    if (this.phase.peek() === 'over') return;
    const { game } = this;
    const [handling, wasLost] = [{ ...game.world.get(Handling) }, game.world.clock.status === 'lost'];
    this.attempt(move);
    this.events.length = 0;
    releaseAll(game);
    game.setHandling(handling);
    if (wasLost || this.isRunning) this.waitForKey();
    this.nudges.value++;
  }

  /** Pauses, with the error as the reason. */
  fail(error: unknown): void {
    this.pauseReason = 'failure';
    this.failure.value = error instanceof Error ? error : new Error(String(error));
    releaseAll(this.game);
    if (this.isRunning) this.phase.value = 'paused';
  }

  /** Ends a game that has no end of its own. */
  finish(hasWon = false): void {
    this.hasWon = hasWon;
    this.phase.value = 'over';
  }

  private runAfter(countdownMs: number): void {
    this.early = countdownMs > 0 ? new EarlyInputs() : null;
    this.lastFrameMs = this.now();
    this.playedToMs = this.lastFrameMs + countdownMs;
    this.phase.value = this.game.world.clock.status !== 'playing' ? 'over' : this.early ? 'countdown' : 'playing';
  }

  /** Returns whether the game is still running then. */
  private playTo(timeMs: number): boolean {
    if (!this.isRunning) return false;
    const dueMs = Math.min(timeMs, this.now()) - this.playedToMs;
    if (this.now() - this.lastFrameMs > STALL_MS) {
      this.halt('stall');
    } else if (dueMs >= 0) {
      this.early?.handTo(this.game, this.playedToMs);
      this.early = null;
      this.phase.value = 'playing';
      this.step(Math.floor(dueMs * this.speed * this.slowMotion));
    }
    return this.isRunning;
  }

  private step(ticks: number): void {
    this.attempt(() => this.advance(ticks));
    this.playedToMs += ticks / this.speed / this.slowMotion;
    if (ticks > 0) this.hasUnplayedInput = false;
    const { status } = this.game.world.clock;
    if (status === 'lost' && this.waitsWhenLost) this.pauseReason = 'lost';
    if (status !== 'playing') this.phase.value = this.pauseReason === 'lost' && status === 'lost' ? 'paused' : 'over';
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
    if (!this.early) {
      // A key that comes up during the pause is never heard of. The tick lets every input land before the pause.
      releaseAll(this.game);
      this.step(1);
    }
    if (this.isRunning) this.phase.value = 'paused';
  }
}

import { signal } from '@preact/signals';
import type { GameEvent } from '../../engine/event';
import { ACTIONS, type Action } from '../../rules/actions';
import type { LiveGame } from '../../game/game';
import { EarlyInputs } from './early-inputs';

/** A longer gap between frames pauses the game, instead of playing it unseen. */
const STALL_MS = 1000;

export type Phase = 'countdown' | 'playing' | 'paused' | 'over';
export type PauseReason = 'player' | 'away' | 'stall' | 'picture' | 'gamepad';

/** Plays a game in real time: it turns the times of inputs and frames into ticks, and leaves out pauses. */
export class Session {
  readonly game: LiveGame;
  readonly phase = signal<Phase>('paused');
  pauseReason: PauseReason = 'player';
  private readonly now: () => number;
  private readonly countdownMs: number;
  private readonly events: GameEvent[] = [];
  /** Null once the countdown is over. */
  private early: EarlyInputs | null;
  /** The real time that the game has been played up to. During the countdown, the time that it starts. */
  private playedToMs = 0;
  private lastFrameMs = 0;
  private hasUnplayedInput = false;

  constructor(game: LiveGame, { countdownMs = 0, now = (): number => performance.now() } = {}) {
    this.game = game;
    this.now = now;
    this.countdownMs = countdownMs;
    this.early = countdownMs > 0 ? new EarlyInputs() : null;
    game.listen((event) => this.events.push(event));
    this.resume();
  }

  get isRunning(): boolean {
    return this.phase.peek() === 'countdown' || this.phase.peek() === 'playing';
  }

  get countdownLeftMs(): number {
    return this.phase.peek() === 'countdown' ? Math.max(this.playedToMs - this.now(), 1) : 0;
  }

  /** `atMs` is when the device saw it, which may be well before the page hears of it. */
  press(action: Action, atMs: number): void {
    if (!this.playTo(atMs)) return;
    if (this.early) this.early.press(action, atMs);
    else this.game.press(action);
    this.hasUnplayedInput = true;
  }

  release(action: Action, atMs: number): void {
    if (!this.playTo(atMs)) return;
    if (this.early) this.early.release(action);
    else this.game.release(action);
    this.hasUnplayedInput = true;
  }

  /** Plays up to now, and returns what has happened since the last frame. */
  frame(): GameEvent[] {
    // An input from this very millisecond must not wait for the frame after.
    if (this.playTo(this.now()) && this.hasUnplayedInput && !this.early) this.step(1);
    this.lastFrameMs = this.now();
    return this.events.splice(0);
  }

  pause(reason: PauseReason): void {
    if (this.playTo(this.now())) this.halt(reason);
  }

  resume(): void {
    if (this.phase.peek() !== 'paused') return;
    this.lastFrameMs = this.now();
    this.playedToMs = this.lastFrameMs + (this.early ? this.countdownMs : 0);
    this.phase.value = this.early ? 'countdown' : 'playing';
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
      this.step(Math.floor(dueMs));
    }
    return this.isRunning;
  }

  private step(ticks: number): void {
    this.game.advance(ticks);
    this.playedToMs += ticks;
    if (ticks > 0) this.hasUnplayedInput = false;
    if (this.game.world.clock.status !== 'playing') this.phase.value = 'over';
  }

  private halt(reason: PauseReason): void {
    this.pauseReason = reason;
    if (this.early) {
      this.early = new EarlyInputs();
    } else {
      // A key that comes up during the pause is never heard of. The tick lets every input land before the pause.
      for (const action of ACTIONS) this.game.release(action);
      this.step(1);
    }
    if (this.isRunning) this.phase.value = 'paused';
  }
}

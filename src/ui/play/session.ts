import { signal } from '@preact/signals';
import type { GameEvent } from '../../engine/event';
import { ACTIONS, type Action } from '../../game/actions';
import type { LiveGame } from '../../game/game';

/** A longer gap between frames pauses the game, instead of playing it unseen. */
const STALL_MS = 1000;

export type Phase = 'playing' | 'paused' | 'over';
export type PauseReason = 'player' | 'away' | 'stall' | 'picture';

/** Plays a game in real time: it turns the times of inputs and frames into ticks, and leaves out pauses. */
export class Session {
  readonly game: LiveGame;
  readonly phase = signal<Phase>('playing');
  pauseReason: PauseReason = 'player';
  private readonly now: () => number;
  private events: GameEvent[] = [];
  /** The real time that the game has been played up to. */
  private playedToMs: number;
  private lastFrameMs: number;
  private hasUnplayedInput = false;

  constructor(game: LiveGame, now: () => number = () => performance.now()) {
    this.game = game;
    this.now = now;
    this.playedToMs = this.lastFrameMs = now();
    game.listen((event) => this.events.push(event));
  }

  /** `atMs` is when the device saw it, which may be well before the page hears of it. */
  press(action: Action, atMs: number): void {
    if (this.playTo(atMs)) this.game.press(action);
    this.hasUnplayedInput = true;
  }

  release(action: Action, atMs: number): void {
    if (this.playTo(atMs)) this.game.release(action);
    this.hasUnplayedInput = true;
  }

  /** Plays up to now, and returns what has happened since the last frame. */
  frame(): GameEvent[] {
    // An input from this very millisecond must not wait for the frame after.
    if (this.playTo(this.now()) && this.hasUnplayedInput) this.step(1);
    this.lastFrameMs = this.now();
    return this.events.splice(0);
  }

  pause(reason: PauseReason): void {
    if (this.playTo(this.now())) this.halt(reason);
  }

  resume(): void {
    if (this.phase.peek() !== 'paused') return;
    this.playedToMs = this.lastFrameMs = this.now();
    this.phase.value = 'playing';
  }

  /** Returns whether the game is still running then. */
  private playTo(timeMs: number): boolean {
    if (this.phase.peek() !== 'playing') return false;
    if (this.now() - this.lastFrameMs > STALL_MS) this.halt('stall');
    else this.step(Math.max(0, Math.floor(Math.min(timeMs, this.now()) - this.playedToMs)));
    return this.phase.peek() === 'playing';
  }

  private step(ticks: number): void {
    this.game.advance(ticks);
    this.playedToMs += ticks;
    if (ticks > 0) this.hasUnplayedInput = false;
    if (this.game.world.clock.status !== 'playing') this.phase.value = 'over';
  }

  private halt(reason: PauseReason): void {
    this.pauseReason = reason;
    // A key that comes up during the pause is never heard of. The tick lets every input land before the pause.
    for (const action of ACTIONS) this.game.release(action);
    this.step(1);
    if (this.phase.peek() === 'playing') this.phase.value = 'paused';
  }
}

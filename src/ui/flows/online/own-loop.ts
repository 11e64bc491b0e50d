import { signal } from '@preact/signals';
import { DOWN, UP } from '../../../engine/input-buffer';
import type { BlockGame } from '../../../game/block-game';
import type { OwnBoard } from '../../../game/online/own-board';
import { EarlyInputs } from '../../../player/loop/early-inputs';
import type { PauseReason, Phase, TimedEvent } from '../../../player/loop/game-loop';
import type { LoopView, PlayedLoop } from '../../../player/loop/loop-view';
import { countdownLeftOf, recentEvents, type RoundClock } from './round-clock';

/** The player's own board in an online round. The round never pauses: asking for that calls `onPause`. */
export class OwnLoop implements LoopView, PlayedLoop {
  readonly game: BlockGame;
  readonly phase = signal<Phase>('countdown');
  readonly nudges = signal(0);
  readonly pauseReason = 'player';
  private readonly board: OwnBoard;
  private readonly clock: RoundClock;
  private readonly onPause: () => void;
  private readonly events: TimedEvent[] = [];
  private early: EarlyInputs | null = new EarlyInputs();
  private hasUnplayedInput = false;

  constructor(board: OwnBoard, clock: RoundClock, onPause: () => void) {
    this.game = board.game;
    this.board = board;
    this.clock = clock;
    this.onPause = onPause;
    this.game.listen(
      (event) => board.isRedoing || this.events.push({ ...event, timeMs: board.game.world.clock.timeMs }),
    );
    // Keys that were down before a reload will never come up.
    board.releaseAll();
  }

  /** Even once the game is lost, since the server's word may yet bring it back. */
  get isRunning(): boolean {
    return !this.clock.isOver();
  }

  get takesInput(): boolean {
    return this.isRunning && !this.game.isOver();
  }

  get hasWon(): boolean {
    return this.clock.hasWon();
  }

  get countdownLeftMs(): number {
    return countdownLeftOf(this.clock);
  }

  press(action: string, atMs: number): void {
    this.playTo(atMs);
    if (this.early) this.early.press(action, atMs);
    else this.give(action, DOWN);
  }

  release(action: string, atMs: number): void {
    this.playTo(atMs);
    if (this.early) this.early.release(action);
    else this.give(action, UP);
  }

  send(action: string, value: number, atMs: number): void {
    this.playTo(atMs);
    if (!this.early) for (const each of [value, UP]) this.give(action, each);
  }

  frame(): TimedEvent[] {
    this.playTo(performance.now());
    // An input from this very millisecond must not wait for the frame after.
    if (this.hasUnplayedInput) this.board.advanceTo(this.board.timeMs + 1);
    this.hasUnplayedInput = false;
    this.phase.value = !this.takesInput ? 'over' : this.early ? 'countdown' : 'playing';
    return recentEvents(this.events, this.game);
  }

  draw(): void {
    this.game.frame();
  }

  pause(reason: PauseReason): void {
    if (reason === 'player') this.onPause();
  }

  togglePause(): void {
    this.onPause();
  }

  private give(action: string, value: number): void {
    if (!this.takesInput) return;
    this.board.give(action, value);
    this.hasUnplayedInput = true;
  }

  private playTo(atMs: number): void {
    const roundMs = this.clock.roundMs(Math.min(atMs, performance.now()));
    if (roundMs < 0 || !this.isRunning) return;
    this.early?.handTo(this.board, atMs - roundMs);
    this.early = null;
    if (roundMs > this.board.timeMs) this.hasUnplayedInput = false;
    this.board.advanceTo(roundMs);
  }
}

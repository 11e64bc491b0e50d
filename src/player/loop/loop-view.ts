import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { GameEvent } from '../../engine/event';
import type { Simulation } from '../../runtime/simulation';

/** A game that is `waiting` stands still, with no menu, until the first key. */
export type Phase = 'countdown' | 'waiting' | 'playing' | 'paused' | 'over';
export type PauseReason = 'player' | 'away' | 'stall' | 'picture' | 'gamepad' | 'failure' | 'continued' | 'lost';

/** In three steps. */
export const COUNTDOWN_MS = 1500;

export interface TimedEvent extends GameEvent {
  readonly timeMs: number;
}

/** One board of a loop, as a player shows it. */
export interface LoopView {
  readonly game: Simulation;
  readonly phase: ReadonlySignal<Phase>;
  /** Counts changes made while it stands still, each of which needs a new picture. */
  readonly nudges: Signal<number>;
  readonly isRunning: boolean;
  readonly countdownLeftMs: number;
  /** Whether it has won its round, which its own game knows nothing of. */
  readonly hasWon?: boolean;
  /** A factor of the speed that the picture asks for. */
  slowMotion?: number;
  /** Plays up to now, and returns what has happened since the last frame. */
  frame: () => TimedEvent[];
  /** Runs the frame systems. */
  draw: () => void;
  pause: (reason: PauseReason) => void;
  /** Pauses, with the error as the reason. */
  fail?: (error: unknown) => void;
}

/** A board with what keys, buttons and fingers need. `atMs` is when the device saw it, which may be well before the page hears. */
export interface PlayedLoop extends LoopView {
  readonly takesInput: boolean;
  readonly pauseReason: PauseReason;
  press: (action: string, atMs: number) => void;
  release: (action: string, atMs: number) => void;
  /** An input that is a value, as an aim is. */
  send: (action: string, value: number, atMs: number) => void;
  togglePause: () => void;
}

/** Runs code that a system has declared. If that throws, the game stops and says why. */
export function attemptIn<T>(view: LoopView, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (view.fail) view.fail(error);
    else view.pause('failure');
    return undefined;
  }
}

/** A loop of several boards, whose members that are about one board take its seat last. */
interface SeatedLoop extends Omit<Required<PlayedLoop>, 'hasWon' | 'frame' | 'draw' | 'press' | 'release' | 'send'> {
  readonly winners: readonly number[];
  frame: (seat: number) => TimedEvent[];
  draw: (seat: number) => void;
  press: (action: string, atMs: number, seat: number) => void;
  release: (action: string, atMs: number, seat: number) => void;
  send: (action: string, value: number, atMs: number, seat: number) => void;
}

/** A board that has ended is over, while the others play on. Online, the server's word may yet bring it back. */
export function boardOf(loop: SeatedLoop, game: Simulation, seat: number): PlayedLoop {
  const hasEnded = signal(false);
  return {
    game,
    phase: computed(() => (hasEnded.value && loop.phase.value === 'playing' ? 'over' : loop.phase.value)),
    nudges: loop.nudges,
    get isRunning() {
      return loop.isRunning;
    },
    get takesInput() {
      return loop.takesInput && !game.isOver();
    },
    get countdownLeftMs() {
      return loop.countdownLeftMs;
    },
    get pauseReason() {
      return loop.pauseReason;
    },
    get hasWon() {
      return loop.winners.includes(seat);
    },
    frame() {
      const events = loop.frame(seat);
      hasEnded.value = game.isOver();
      return events;
    },
    draw: () => loop.draw(seat),
    fail: (error) => loop.fail(error),
    pause: (reason) => loop.pause(reason),
    togglePause: () => loop.togglePause(),
    press: (action, atMs) => loop.press(action, atMs, seat),
    release: (action, atMs) => loop.release(action, atMs, seat),
    send: (action, value, atMs) => loop.send(action, value, atMs, seat),
  };
}

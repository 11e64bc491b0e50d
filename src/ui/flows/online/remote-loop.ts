import { signal } from '@preact/signals';
import type { BlockGame } from '../../../game/block-game';
import type { RelayedBoard } from '../../../game/online/relayed-board';
import type { Phase, TimedEvent } from '../../../player/loop/game-loop';
import type { LoopView } from '../../../player/loop/loop-view';
import { countdownLeftOf, recentEvents, type RoundClock } from './round-clock';

/** Moves come in bursts. The picture may trail them by this much, and so move evenly. */
const SLACK_MS = 250;

/** Someone else's board in an online round. */
export class RemoteLoop implements LoopView {
  readonly game: BlockGame;
  readonly phase = signal<Phase>('countdown');
  readonly nudges = signal(0);
  private readonly board: RelayedBoard;
  private readonly clock: RoundClock;
  private readonly events: TimedEvent[] = [];
  private lastFrameMs = 0;

  constructor(board: RelayedBoard, clock: RoundClock) {
    this.game = board.game;
    this.board = board;
    this.clock = clock;
    this.game.listen((event) => this.events.push({ ...event, timeMs: board.game.world.clock.timeMs }));
  }

  get isRunning(): boolean {
    return !this.clock.isOver();
  }

  get hasWon(): boolean {
    return this.clock.hasWon();
  }

  get countdownLeftMs(): number {
    return countdownLeftOf(this.clock);
  }

  frame(): TimedEvent[] {
    const [{ board }, nowMs] = [this, Math.floor(performance.now())];
    board.play(Math.max(board.timeMs + nowMs - this.lastFrameMs, board.knownMs - SLACK_MS));
    this.lastFrameMs = nowMs;
    this.phase.value = board.isOver || !this.isRunning ? 'over' : this.countdownLeftMs > 0 ? 'countdown' : 'playing';
    return recentEvents(this.events, this.game);
  }

  draw(): void {
    this.game.frame();
  }

  pause(): void {
    // Nobody here can.
  }
}

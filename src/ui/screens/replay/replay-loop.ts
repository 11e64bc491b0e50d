import { signal } from '@preact/signals';
import { InputBuffer } from '../../../engine/input-buffer';
import type { AnyReplay } from '../../../formats/replay';
import type { Playback } from '../../../game/replay/playback';
import type { Timeline } from '../../../game/replay/timeline';
import type { Simulation } from '../../../game/simulation';
import type { Phase, TimedEvent } from '../../../player/loop/game-loop';
import type { LoopView } from '../../../player/loop/loop-view';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** After a stall the replay goes on from where it was, instead of leaping. */
const LONGEST_FRAME_MS = 250;
/** What can't be played in this much of a frame waits for the next, so that a heavy replay slows down and no more. */
const WORK_MS = 30;
/** A tap that is shorter than a frame shows for this long in real time. */
const TAP_SHOWN_MS = 70;

/** Plays a replay in real time, and moves about in it. The timeline has been through it once. */
export class ReplayLoop implements LoopView {
  readonly replay: AnyReplay;
  readonly timeline: Timeline;
  readonly game: Simulation;
  readonly endMs: number;
  readonly phase = signal<Phase>('paused');
  readonly nudges = signal(0);
  readonly speed = signal(1);
  readonly timeMs = signal(0);
  /** How far a seek has come, if it takes more than a frame. */
  readonly reachedMs = signal<number | null>(null);
  /** The actions to show as pressed, with a space between. */
  readonly pressed = signal('');
  readonly countdownLeftMs = 0;
  slowMotion = 1;
  /** The other boards of its round, which are paused and moved along with it. */
  followers: readonly ReplayLoop[] = [];
  private readonly now: () => number;
  private readonly events: TimedEvent[] = [];
  private playback: Playback;
  /** With the fraction that slow motion leaves. */
  private exactMs = 0;
  private lastFrameMs = 0;
  private soughtMs: number | null = null;
  /** Whether the game is still on its way to a time that was sought. */
  private isSeeking = false;

  constructor(replay: AnyReplay, timeline: Timeline, now = (): number => performance.now()) {
    this.replay = replay;
    this.timeline = timeline;
    this.game = timeline.game;
    this.endMs = timeline.furthestMs;
    this.now = now;
    this.playback = timeline.rewind(replay, 0);
    this.game.listen((event) => this.events.push({ ...event, timeMs: timeline.nowMs }));
  }

  get isRunning(): boolean {
    return this.phase.peek() === 'playing';
  }

  pause(): void {
    this.phase.value = 'paused';
    // At the end they come to a stop by themselves.
    if (this.exactMs < this.endMs) for (const follower of this.followers) follower.pause();
  }

  togglePause(): void {
    if (!this.isRunning && this.timeMs.peek() >= this.endMs) this.seek(0);
    this.lastFrameMs = this.now();
    this.phase.value = this.isRunning ? 'paused' : 'playing';
    for (const follower of this.followers) {
      follower.seek(this.timeMs.peek());
      [follower.lastFrameMs, follower.phase.value] = [this.lastFrameMs, this.phase.peek()];
    }
  }

  /** The work waits for the next frame, so that a drag costs one seek a frame. */
  seek(timeMs: number): void {
    this.timeMs.value = this.soughtMs = Math.min(Math.max(Math.round(timeMs), 0), this.endMs);
    this.nudges.value++;
    for (const follower of this.followers) follower.seek(timeMs);
  }

  setSpeed(speed: number): void {
    for (const loop of [this, ...this.followers]) loop.speed.value = speed;
  }

  /** Pauses where the next piece, or the one before, comes into play. */
  stepPiece(step: -1 | 1): void {
    const [{ starts }, nowMs] = [this.timeline, this.timeMs.peek()];
    this.pause();
    this.seek(step < 0 ? (starts.findLast((ms) => ms < nowMs) ?? 0) : (starts.find((ms) => ms > nowMs) ?? this.endMs));
  }

  frame(): TimedEvent[] {
    const passedMs = Math.min(this.now() - this.lastFrameMs, LONGEST_FRAME_MS);
    this.lastFrameMs = this.now();
    if (this.soughtMs !== null) {
      this.playback = this.timeline.rewind(this.replay, (this.exactMs = this.soughtMs));
      this.soughtMs = null;
      this.isSeeking = true;
    }
    if (this.isSeeking) {
      this.isSeeking = !this.playOn();
      this.events.length = 0;
      if (this.isSeeking) this.nudges.value++;
    } else if (this.isRunning) {
      this.exactMs = Math.min(this.exactMs + passedMs * this.speed.peek() * this.slowMotion, this.endMs);
      if (!this.playOn()) this.exactMs = this.playback.timeMs;
      else if (this.exactMs === this.endMs) this.pause();
    }
    this.timeMs.value = this.isSeeking ? this.exactMs : this.timeline.nowMs;
    this.reachedMs.value = this.isSeeking ? this.timeline.nowMs : null;
    this.pressed.value = this.replay.actions.filter((action) => this.showsAsPressed(action)).join(' ');
    return this.events.splice(0);
  }

  draw(): void {
    this.game.frame();
  }

  private playOn(): boolean {
    const untilMs = this.now() + WORK_MS;
    return this.playback.playTo(Math.floor(this.exactMs), () => this.now() >= untilMs);
  }

  private showsAsPressed(action: string): boolean {
    const sinceMs = this.timeline.nowMs - (this.playback.pressedAtMs.get(action) ?? -Infinity);
    return this.game.world.get(InputBuffer).down.includes(action) || sinceMs < TAP_SHOWN_MS * this.speed.peek();
  }
}

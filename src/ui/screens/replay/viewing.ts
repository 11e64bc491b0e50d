import { signal } from '@preact/signals';
import { InputBuffer } from '../../../engine/input-buffer';
import type { AnyReplay } from '../../../formats/replay';
import type { Run } from '../../../game/run';
import type { Playback } from '../../../game/playback';
import type { Timeline } from '../../../game/timeline';
import type { Phase, TimedEvent } from '../../play/session';
import type { Show } from '../../play/use-frames';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** After a stall the replay goes on from where it was, instead of leaping. */
const LONGEST_FRAME_MS = 250;
/** A tap that is shorter than a frame shows for this long in real time. */
const TAP_SHOWN_MS = 70;

/** Plays a replay in real time, and moves about in it. The timeline has been through it once. */
export class Viewing implements Show {
  readonly replay: AnyReplay;
  readonly timeline: Timeline;
  readonly game: Run;
  readonly endMs: number;
  readonly phase = signal<Phase>('paused');
  readonly nudges = signal(0);
  readonly speed = signal(1);
  readonly timeMs = signal(0);
  /** The actions to show as pressed, with a space between. */
  readonly pressed = signal('');
  readonly countdownLeftMs = 0;
  private readonly now: () => number;
  private readonly events: TimedEvent[] = [];
  private playback: Playback;
  /** With the fraction that slow motion leaves. */
  private exactMs = 0;
  private lastFrameMs = 0;
  private soughtMs: number | null = null;

  constructor(replay: AnyReplay, timeline: Timeline, now = (): number => performance.now()) {
    this.replay = replay;
    this.timeline = timeline;
    this.game = timeline.game;
    this.endMs = timeline.nowMs;
    this.now = now;
    this.playback = timeline.seek(replay, 0);
    this.game.listen((event) => this.events.push({ ...event, timeMs: timeline.nowMs }));
  }

  get isRunning(): boolean {
    return this.phase.peek() === 'playing';
  }

  pause(): void {
    this.phase.value = 'paused';
  }

  togglePause(): void {
    if (!this.isRunning && this.timeMs.peek() >= this.endMs) this.seek(0);
    this.lastFrameMs = this.now();
    this.phase.value = this.isRunning ? 'paused' : 'playing';
  }

  /** The work waits for the next frame, so that a drag costs one seek a frame. */
  seek(timeMs: number): void {
    this.timeMs.value = this.soughtMs = Math.min(Math.max(Math.round(timeMs), 0), this.endMs);
    this.nudges.value++;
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
      this.playback = this.timeline.seek(this.replay, (this.exactMs = this.soughtMs));
      this.soughtMs = null;
      this.events.length = 0;
    } else if (this.isRunning) {
      this.exactMs = Math.min(this.exactMs + passedMs * this.speed.peek(), this.endMs);
      this.playback.playTo(Math.floor(this.exactMs));
      if (this.exactMs === this.endMs) this.pause();
    }
    this.timeMs.value = this.timeline.nowMs;
    this.pressed.value = this.replay.actions.filter((action) => this.showsAsPressed(action)).join(' ');
    return this.events.splice(0);
  }

  draw(): void {
    this.game.frame();
  }

  private showsAsPressed(action: string): boolean {
    const sinceMs = this.timeline.nowMs - (this.playback.pressedAtMs.get(action) ?? -Infinity);
    return this.game.world.get(InputBuffer).down.includes(action) || sinceMs < TAP_SHOWN_MS * this.speed.peek();
  }
}

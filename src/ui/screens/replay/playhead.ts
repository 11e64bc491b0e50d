import { signal } from '@preact/signals';
import { InputBuffer } from '../../../engine/input-buffer';
import type { AnyReplay } from '../../../formats/replay/replay';
import { GameLoop } from '../../../player/loop/game-loop';
import type { Playback } from '../../../runtime/replay/playback';
import type { Timeline } from '../../../runtime/replay/timeline';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** What can't be played in this much of a frame waits for the next, so that a heavy replay slows down and no more. */
const WORK_MS = 30;

/** A tap that is shorter than a frame shows for this long in real time. */
const TAP_SHOWN_MS = 70;

/** A board's replay, and the timeline that has been through it once. */
export interface Track {
  readonly replay: AnyReplay;
  readonly timeline: Timeline;
}

/** Where in some replays their viewer is. Its loop plays them together. */
export class Playhead {
  readonly loop: GameLoop;
  /** The longest. Its pieces are the ones that are stepped by. */
  readonly replay: AnyReplay;
  readonly timeline: Timeline;
  readonly endMs: number;
  readonly speed = signal(1);
  readonly timeMs = signal(0);
  /** How far a seek has come, if it takes more than a frame. */
  readonly reachedMs = signal<number | null>(null);
  /** The actions to show as pressed on the first board, with a space between. */
  readonly pressed = signal('');
  private readonly tracks: readonly Track[];
  private readonly now: () => number;
  private playbacks: Playback[];
  /** `asked` until the next frame takes it up, and then `under way` until the boards are there. */
  private seeking: 'asked' | 'under way' | null = null;

  constructor(tracks: readonly Track[], now = (): number => performance.now()) {
    this.tracks = tracks;
    this.now = now;
    ({ replay: this.replay, timeline: this.timeline } = tracks.reduce((most, track) =>
      track.timeline.furthestMs > most.timeline.furthestMs ? track : most,
    ));
    this.endMs = this.timeline.furthestMs;
    this.playbacks = this.rewound(0);
    const games = tracks.map(({ timeline }) => timeline.game);
    this.loop = new GameLoop(
      { games, advance: (ticks) => this.advance(ticks), seek: () => this.goOnSeeking(), end: () => null },
      { now },
    );
  }

  togglePause(): void {
    if (!this.loop.isRunning && this.timeMs.peek() >= this.endMs) this.seek(0);
    this.loop.togglePause();
  }

  /** The work waits for the next frame, so that a drag costs one seek a frame. */
  seek(timeMs: number): void {
    this.timeMs.value = Math.min(Math.max(Math.round(timeMs), 0), this.endMs);
    this.seeking = 'asked';
    this.loop.nudges.value++;
  }

  setSpeed(speed: number): void {
    this.speed.value = this.loop.speed = speed;
  }

  /** Pauses where the next piece, or the one before, comes into play. */
  stepPiece(step: -1 | 1): void {
    const [{ starts }, nowMs] = [this.timeline, this.timeMs.peek()];
    this.loop.pause('player');
    this.seek(step < 0 ? (starts.findLast((ms) => ms < nowMs) ?? 0) : (starts.find((ms) => ms > nowMs) ?? this.endMs));
  }

  private rewound(timeMs: number): Playback[] {
    return this.tracks.map(({ replay, timeline }) => timeline.rewind(replay, timeMs));
  }

  private advance(ticks: number): void {
    if (this.seeking) return;
    this.playTo(Math.min(this.timeMs.peek() + ticks, this.endMs));
    this.timeMs.value = this.timeline.nowMs;
    if (this.timeline.nowMs >= this.endMs) this.loop.phase.value = 'paused';
  }

  private goOnSeeking(): boolean {
    if (!this.seeking) return false;
    if (this.seeking === 'asked') this.playbacks = this.rewound(this.timeMs.peek());
    this.seeking = this.playTo(this.timeMs.peek()) ? null : 'under way';
    this.reachedMs.value = this.seeking && this.timeline.nowMs;
    // The other boards need a new picture too.
    this.loop.nudges.value++;
    return true;
  }

  /** Returns whether all got there. */
  private playTo(timeMs: number): boolean {
    const untilMs = this.now() + WORK_MS;
    const isThere = this.playbacks
      .map((playback) => playback.playTo(timeMs, () => this.now() >= untilMs))
      .every(Boolean);
    const [{ replay, timeline }] = this.tracks;
    const isTapped = (action: string): boolean =>
      timeline.nowMs - (this.playbacks[0].pressedAtMs.get(action) ?? -Infinity) < TAP_SHOWN_MS * this.speed.peek();
    const { down } = timeline.game.world.get(InputBuffer);
    this.pressed.value = replay.actions.filter((action) => down.includes(action) || isTapped(action)).join(' ');
    return isThere;
  }
}

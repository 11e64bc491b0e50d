import type { GameEvent } from '../../engine/event';
import { CHECKPOINT_MS, type AnyReplay } from '../../formats/replay/replay';
import type { SavePoint, Simulation } from '../simulation';
import { PIECE_MILESTONES, type Milestones } from './milestones';
import { Playback } from './playback';

/** With more than this, every other one is let go, so that a very long game is slower to seek in and no larger. */
const MAX_KEYFRAMES = 512;

interface Clear {
  readonly timeMs: number;
  readonly lines: number;
}

/** Watches a game from its start, and keeps what is needed to go back to any time in it. */
export class Timeline {
  readonly game: Simulation;
  readonly locks: number[] = [];
  /** When the first piece came into play, and the one after each lock. */
  readonly starts: number[] = [0];
  /** Those too, and each piece that a hold brought. */
  readonly spawns: number[] = [];
  readonly clears: Clear[] = [];
  private keyframes: SavePoint[];
  private keyframeEveryMs = CHECKPOINT_MS;
  /** What happens up to this time has been noted before. */
  private notedToMs = 0;

  constructor(game: Simulation, milestones = PIECE_MILESTONES) {
    this.game = game;
    this.keyframes = [game.savePoint()];
    game.listen((event) => this.note(event, milestones));
    game.atCheckpoints(() => this.keep());
  }

  get nowMs(): number {
    return this.game.world.clock.timeMs;
  }

  /** How far it has ever been played. */
  get furthestMs(): number {
    return Math.max(this.notedToMs, this.nowMs);
  }

  /** Puts the game at its last keyframe before a time of a replay of it, and returns the playback from there. */
  rewind(replay: AnyReplay, timeMs: number): Playback {
    this.notedToMs = this.furthestMs;
    this.game.rewind(this.keyframes.findLast((keyframe) => keyframe.timeMs <= timeMs) ?? this.keyframes[0]);
    return new Playback(replay, this.game);
  }

  /** Puts the game at that very time, to go another way from there. */
  branch(replay: AnyReplay, timeMs: number): void {
    this.rewind(replay, timeMs).playTo(timeMs);
    this.notedToMs = timeMs;
    this.keyframes = this.keyframes.filter((keyframe) => keyframe.timeMs <= timeMs);
    for (const times of [this.locks, this.starts, this.spawns])
      times.length = times.filter((time) => time <= timeMs).length;
    this.clears.length = this.clears.filter((clear) => clear.timeMs <= timeMs).length;
  }

  private note(event: GameEvent, { ends, begins, linesOf }: Milestones): void {
    const { name } = event;
    const timeMs = this.nowMs;
    if (timeMs <= this.notedToMs) return;
    if (name === ends) this.locks.push(timeMs);
    if (name === begins) this.spawns.push(timeMs);
    if (name === begins && this.starts.length <= this.locks.length) this.starts.push(timeMs);
    const lines = linesOf(event);
    if (lines > 0) this.clears.push({ timeMs, lines });
  }

  private keep(): void {
    if (this.nowMs <= this.notedToMs || this.nowMs % this.keyframeEveryMs !== 0) return;
    if (this.keyframes.push(this.game.savePoint()) <= MAX_KEYFRAMES) return;
    this.keyframeEveryMs *= 2;
    this.keyframes = this.keyframes.filter(({ timeMs }) => timeMs % this.keyframeEveryMs === 0);
  }
}

import { DrawList } from '../../components/draw-list';
import { Progress, Supply, Target } from '../../components/progress';
import { Finesse, Pace, Tally, type PacePoint } from '../../components/records';
import { Garbage, Hold, Queue } from '../../components/resources';
import { isInDanger } from './alarms';
import type { Show } from './use-frames';

/** What the HUD shows. */
export interface Readings {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly timeMs: number;
  readonly pieces: number;
  readonly faults: number;
  readonly targets: number;
  readonly supplyLeft: number | null;
  readonly pace: readonly PacePoint[];
  readonly garbageCleared: number;
  readonly next: string;
  readonly held: string | null;
  readonly holdIsUsed: boolean;
  readonly previewBand: number;
  readonly inDanger: boolean;
  readonly countdownLeftMs: number;
}

export function takeReadings({ game: { world }, countdownLeftMs }: Show): Readings {
  const queue = world.get(Queue);
  const hold = world.get(Hold);
  return {
    ...world.get(Progress),
    timeMs: world.clock.timeMs,
    pieces: world.get(Tally).pieces,
    targets: world.all(Target).length,
    supplyLeft: world.get(Supply).left,
    faults: world.get(Finesse).faults,
    pace: world.get(Pace).points,
    garbageCleared: world.get(Garbage).cleared,
    next: queue.pieces.slice(0, queue.previews),
    held: hold.piece,
    holdIsUsed: hold.isUsed,
    previewBand: world.get(DrawList).previewBand,
    inDanger: isInDanger(world),
    countdownLeftMs,
  };
}

export function piecesPerSecond(pieces: number, timeMs: number): number {
  return timeMs > 0 ? (pieces * 1000) / timeMs : 0;
}

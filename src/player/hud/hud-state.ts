import { useComputed, type ReadonlySignal } from '@preact/signals';
import { DrawList } from '../../components/draw-list';
import { Progress, Supply, Target } from '../../components/progress';
import { Finesse, Pace, Tally, type PacePoint } from '../../components/records';
import { Garbage, Hold, Queue } from '../../components/resources';
import { uses } from '../../game/list-traits';
import type { LoopView } from '../loop/loop-view';
import { isInDanger } from '../loop/ui-events';

/** What the HUD shows. */
export interface HudState {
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
  readonly hasHold: boolean;
  readonly held: string | null;
  readonly holdIsUsed: boolean;
  readonly previewBand: number;
  readonly inDanger: boolean;
  readonly countdownLeftMs: number;
}

export function hudStateOf({ game, countdownLeftMs }: LoopView): HudState {
  const { world } = game;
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
    hasHold: uses(game, 'hold'),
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

export function useHudValue<Name extends keyof HudState>(state: ReadonlySignal<HudState>, name: Name): HudState[Name] {
  return useComputed(() => state.value[name]).value;
}

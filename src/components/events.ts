import { coreEvent } from '../engine/event';
import type { Stroke } from '../geometry/finesse';
import type { Pose } from '../geometry/pose';
import type { Square } from '../geometry/shapes';
import type { Spin } from '../geometry/spins';

export const PieceSpawned = coreEvent<{ timeMs: number }>('PieceSpawned');

/** The player shifted or turned the piece. `rose` is true when a kick lifted it. */
export const PieceMoved = coreEvent<{ by: 'shift' | 'turn'; fromGround: boolean; rose: boolean }>('PieceMoved');

/** The player pressed a shift or a turn, whether or not the piece had room. */
export const PieceSteered = coreEvent<{ isHalfTurn: boolean }>('PieceSteered');

export const PieceHeld = coreEvent<{ piece: string }>('PieceHeld');

export const SoftDropped = coreEvent<{ rows: number }>('SoftDropped');

/** `pose` is where the piece landed, after falling `rows`. */
export const HardDropped = coreEvent<{ pose: Pose; rows: number }>('HardDropped');

/** `byItself` is false after a hard drop. `quarterTurns` and `kick` are the piece's `LastMove`. */
export const PieceLocked = coreEvent<{ pose: Pose; byItself: boolean; quarterTurns: number; kick: number }>(
  'PieceLocked',
);

/** A `Marked` cell that is gone: where it was, and the names of its components. */
export interface FormerCell extends Square {
  readonly components: readonly string[];
}

/** `rows` are where the full rows stood, lowest first. */
export const LinesCleared = coreEvent<{ rows: readonly number[]; marked: readonly FormerCell[] }>('LinesCleared');

/** A cell of a full row went ahead of the clear. `note` is the note of the arpeggio that falls on it, from 0. */
export const CellVanished = coreEvent<Square & { note: number | null }>('CellVanished');

/** Cells were moved or added in a way that may have filled a row. */
export const StackChanged = coreEvent('StackChanged');

/** Cells that fall by themselves have all come to rest. */
export const StackSettled = coreEvent('StackSettled');

/** Cells of one colour are going. `step` is 1 for the first of a chain. */
export const ChainMade = coreEvent<{ step: number; points: number }>('ChainMade');

/** Cells were taken out by something other than a clear. */
export const CellsDestroyed = coreEvent<{ squares: readonly Square[] }>('CellsDestroyed');

export const SpinMade = coreEvent<{ spin: Exclude<Spin, 'none'>; lines: number; pose: Pose }>('SpinMade');

/** `count` is 1 for the second difficult clear in a row. */
export const BackToBackMade = coreEvent<{ count: number }>('BackToBackMade');

/** `count` is 1 for the second clear in a row. */
export const ComboMade = coreEvent<{ count: number }>('ComboMade');

export const PerfectClearMade = coreEvent('PerfectClearMade');

/** Points for `scoring` to add. Flat ones are never multiplied by the level. */
export const BonusEarned = coreEvent<{ points: number; isFlat?: boolean }>('BonusEarned');

/** The piece that locked at `pose` took so many `presses`, where the `shortest` strokes would have done. */
export const FinesseFaulted = coreEvent<{ pose: Pose; presses: number; shortest: readonly Stroke[] }>('FinesseFaulted');

export const LevelRaised = coreEvent<{ level: number }>('LevelRaised');

/** The stack got too high, or left no room for a new piece. */
export const ToppedOut = coreEvent<{ because: 'overflow' | 'blocked' }>('ToppedOut');

/** So many rows of garbage were pushed in under the stack. */
export const GarbageRaised = coreEvent<{ count: number }>('GarbageRaised');

/** A rule that was made of data has fired, or has gone on `from` an action after a wait. `gaps` are the values in what it says. */
export const RuleFired = coreEvent<{ rule: string; from?: number; gaps?: Record<string, number | string | null> }>(
  'RuleFired',
);

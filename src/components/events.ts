import { defineEvent } from '../engine/event';
import type { Pose } from '../rules/pose';

export const PieceSpawned = defineEvent<{ timeMs: number }>('PieceSpawned');

/** The player shifted or turned the piece. `rose` is true when a kick lifted it. */
export const PieceMoved = defineEvent<{ by: 'shift' | 'turn'; fromGround: boolean; rose: boolean }>('PieceMoved');

export const SoftDropped = defineEvent<{ rows: number }>('SoftDropped');

/** `pose` is where the piece landed, after falling `rows`. */
export const HardDropped = defineEvent<{ pose: Pose; rows: number }>('HardDropped');

/** `byItself` is false after a hard drop. `quarterTurns` and `kick` are the piece's `LastMove`. */
export const PieceLocked = defineEvent<{ pose: Pose; byItself: boolean; quarterTurns: number; kick: number }>(
  'PieceLocked',
);

/** `rows` are where the full rows stood, lowest first. */
export const LinesCleared = defineEvent<{ rows: readonly number[] }>('LinesCleared');

export const LevelRaised = defineEvent<{ level: number }>('LevelRaised');

/** The stack got too high, or left no room for a new piece. */
export const ToppedOut = defineEvent<{ because: 'overflow' | 'blocked' }>('ToppedOut');

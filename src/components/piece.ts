import { coreComponent } from '../engine/component';

/**
 * A falling piece of the player `owner`. Its cells carry its `number`, the lowest that no other falling piece had. That is not a relation,
 * because bitecs' pairs cost too much to make and remove for every cell.
 */
export const Piece = coreComponent('Piece', {
  kind: 'i16',
  rotation: 'u8',
  spawnedAtMs: 'f64',
  number: 'i16',
  owner: 'u8',
});

/** How the piece last moved: by `quarterTurns` with that `kick`, or, when `quarterTurns` is 0, not by turning. */
export const LastMove = coreComponent('LastMove', { quarterTurns: 'u8', kick: 'u8' });

/** How far the piece has come towards its next row. */
export const Fall = coreComponent('Fall', { micros: 'i32' });

/** How long the piece has rested, and how often that time has restarted since it reached its `lowestRow`. */
export const LockTimer = coreComponent('LockTimer', { restedMs: 'i32', restarts: 'i32', lowestRow: 'i16' });

/** The piece rests on the floor or the stack. */
export const Grounded = coreComponent('Grounded');

/** The piece was hard-dropped: the player can't move it again. */
export const Dropped = coreComponent('Dropped');

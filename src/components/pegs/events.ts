import type { Entity } from '../../engine/component';
import { coreEvent } from '../../engine/event';
import type { AmmoKind, PegKind } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';

export const ShotFired = coreEvent<{ kind: AmmoKind }>('ShotFired');

/** `isEmpty` when the trigger was pulled on a kind that has run out. */
export const CannonClicked = coreEvent<{ isEmpty: boolean }>('CannonClicked');

/** A ball met something. That is null for a wall or the ceiling. */
export const BallBounced = coreEvent<{ off: Entity | null }>('BallBounced');

export const PegLit = coreEvent<Point & { peg: Entity; kind: PegKind }>('PegLit');

/** `note` is the note of the arpeggio that falls on it, from 0. */
export const PegRemoved = coreEvent<Point & { kind: PegKind; note: number | null }>('PegRemoved');

export const ZombieWoke = coreEvent<Point>('ZombieWoke');

export const PegExploded = coreEvent<Point & { reach: number }>('PegExploded');

export const BoardTurned = coreEvent('BoardTurned');

/** A spooky ball came back, here. */
export const BallReturned = coreEvent<Point>('BallReturned');

export const BallCaught = coreEvent<Point>('BallCaught');

export const BallStuck = coreEvent('BallStuck');

/** A ball that nothing could free was taken off the board. */
export const BallDissolved = coreEvent<Point>('BallDissolved');

export const ShotEnded = coreEvent<{ hits: number }>('ShotEnded');

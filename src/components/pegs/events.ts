import type { Entity } from '../../engine/component';
import { defineEvent } from '../../engine/event';
import type { Point } from '../../physics/body';
import type { AmmoKind, PegKind } from '../../rules/pegs/board';

export const ShotFired = defineEvent<{ kind: AmmoKind }>('ShotFired');

/** `isEmpty` when the trigger was pulled on a kind that has run out. */
export const CannonClicked = defineEvent<{ isEmpty: boolean }>('CannonClicked');

/** A ball met something. That is null for a wall or the ceiling. */
export const BallBounced = defineEvent<{ off: Entity | null }>('BallBounced');

export const PegLit = defineEvent<Point & { peg: Entity; kind: PegKind }>('PegLit');

/** `note` is the note of the arpeggio that falls on it, from 0. */
export const PegRemoved = defineEvent<Point & { kind: PegKind; note: number | null }>('PegRemoved');

export const ZombieWoke = defineEvent<Point>('ZombieWoke');

export const PegExploded = defineEvent<Point & { reach: number }>('PegExploded');

export const BoardTurned = defineEvent('BoardTurned');

/** A spooky ball came back, here. */
export const BallReturned = defineEvent<Point>('BallReturned');

export const BallCaught = defineEvent<Point>('BallCaught');

export const BallStuck = defineEvent('BallStuck');

/** A ball that nothing could free was taken off the board. */
export const BallDissolved = defineEvent<Point>('BallDissolved');

export const ShotEnded = defineEvent<{ hits: number }>('ShotEnded');

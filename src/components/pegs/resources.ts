import { defineExternal, coreResource } from '../../engine/resource';
import type { AmmoKind } from '../../geometry/pegs/board';
import { Space } from '../../physics/space';

/** Each thing's body has its entity as its id. */
export const Physics = defineExternal('Physics', () => new Space());

/** What the systems that decide these have set them to, for the others to go by. */
export const Forces = coreResource('Forces', { gravity: 0, wind: 0, elasticity: 0, muzzleSpeed: 0 });

export const Cannon = coreResource<{ aim: number; loaded: AmmoKind }>('Cannon', { aim: 0, loaded: 'grey' });

export const Ammo = coreResource<Record<AmmoKind, number>>('Ammo', { grey: 0, spooky: 0 });

/** A shot lasts until its last ball has gone. `hits` counts the pegs that it has lit. */
export const Shot = coreResource('Shot', { isInPlay: false, firedAtMs: 0, hits: 0 });

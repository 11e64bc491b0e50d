import type { World } from '../engine/world';
import type { Simulation } from './simulation';

/** Makes a game ready for another program, which may use bitecs' own functions on its world. */
export function forOutside<G extends Simulation>(game: G): G {
  const { world } = game;
  const get = (): World => {
    world.followBitecs();
    return world;
  };
  return Object.defineProperty(game, 'world', { get, enumerable: true });
}

// Who is with whom in a match. Seats are given by their index.

import { Aiming, Lost, Seat, Team, Won } from '../components/match';
import type { World } from '../engine/world';

/** A seat and those that play with it. */
export function teamOf(world: World, index: number): number[] {
  const [seats, { side }] = [world.all(Seat), world.store(Team)];
  const isWith = (seat: number): boolean => world.has(seat, Team) && side[seat] === side[seats[index]];
  return [...seats.keys()].filter((other) => other === index || (isWith(seats[index]) && isWith(seats[other])));
}

/** The seats of other teams that are still in the round, from the one after this on. */
export function rivalsOf(world: World, index: number): number[] {
  const [seats, team] = [world.all(Seat), teamOf(world, index)];
  return seats
    .map((_, step) => (index + step) % seats.length)
    .filter((other) => !team.includes(other) && !world.has(seats[other], Lost) && !world.has(seats[other], Won));
}

export function targetOf(world: World, index: number): number | null {
  const seat = world.all(Seat)[index];
  return world.has(seat, Aiming) ? world.store(Aiming).at[seat] : null;
}

import * as v from 'valibot';
import { HANDICAP_PARAM, LEVEL_PARAM, MAX_TEAM_NAME } from '../../geometry/tables/match-limits';
import { required, text } from '../reading/shape';

/** How a seat of a match is filled. Without `bot`, which is a level, a person or another program plays it. */
export interface Seating {
  readonly bot?: number;
  readonly team?: string;
  readonly handicap?: number;
}

export const SEATING = {
  bot: v.optional(required(LEVEL_PARAM)),
  team: v.optional(text(MAX_TEAM_NAME)),
  handicap: v.optional(required(HANDICAP_PARAM)),
};

/** With nothing that goes without saying. */
export const seatingOf = ({ bot, team, handicap }: Seating): Seating => ({
  ...(bot && { bot }),
  ...(team && { team }),
  ...(handicap && { handicap }),
});

/** The seats of each side, in the order of their first. One with no team is a side of its own. */
export function sidesOf(players: readonly Seating[]): number[][] {
  const seats = [...players.keys()];
  return players
    .map(({ team }, seat) => seats.filter((other) => other === seat || (team && players[other].team === team)))
    .filter(([first], seat) => first === seat);
}

/** One of each side in turn. Teammates side by side would all have the same next rival. */
export function seatedInTurn<T extends Seating>(players: readonly T[]): T[] {
  const sides = sidesOf(players);
  return players.flatMap((_, turn) => sides.flatMap((side) => (turn < side.length ? [players[side[turn]]] : [])));
}

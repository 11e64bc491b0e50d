import type { System } from '../../engine/system';
import decideMatch from '../../systems/match/decide-match';
import decideRound from '../../systems/match/decide-round';
import deliver from '../../systems/match/deliver';
import handicap from '../../systems/match/handicap';
import passItems from '../../systems/match/pass-items';
import target from '../../systems/match/target';
import teams from '../../systems/match/teams';

/** A match is a list of systems too. It runs after the boards have had their tick, so no seat is better than another. */
export const MATCH_SYSTEMS: readonly System[] = [
  teams,
  target,
  handicap,
  deliver, // after target, so that nothing is sent to a board that has just lost
  passItems,
  decideRound,
  decideMatch, // last, so that a round counts on the tick that decides it
];

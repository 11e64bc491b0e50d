import { fireCues } from '../../src/engine/presentation/cues';
import { PAGE_CUES } from '../../src/player/loop/ui-events';

/** The cues that some events set off in a game, the page's own included. */
export function cuesOf(game, events = game.events) {
  const timed = events.map((event) => ({ timeMs: 0, ...event }));
  return fireCues(game.world, [...game.systems.map(({ system }) => system), PAGE_CUES], timed);
}

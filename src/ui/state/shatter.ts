import { viewOf } from '../../game/view';
import { route, type Round } from './route';

/** What turns a game's final stack into a level of Pegs and plays it. Undefined if there is no stack. */
export function shatterOf({ session, table }: Round): (() => void) | undefined {
  const stack = table ? [] : viewOf(session.game.world).board;
  return stack.length > 0 ? () => void (route.value = { screen: 'levels', game: 'pegs', stack }) : undefined;
}

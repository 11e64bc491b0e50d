import { createGame } from '../../src/runtime';
import { call, type Servers } from './servers';

/** A few hard drops, which score, and are over sooner than a ticket can be used. */
export function quickGame({ mode, seed }, drops = 3) {
  const game = createGame({ mode, seed, handling: { lockGuardMs: 0, bounceGuardMs: 0 } });
  for (let drop = 0; drop < drops; drop++) {
    game.press('hard-drop');
    game.release('hard-drop');
    game.advance(2);
  }
  return game.replay();
}

/** A post with a fresh ticket, which has yet to be sent. */
export async function postOf({ first }: Servers, name: string, mode = 'marathon') {
  const dealt = await call(first, 'api/games', { mode });
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { ticket: dealt.ticket, name, replay: quickGame(dealt) };
}

export const post = async (servers: Servers, name: string, more = {}) =>
  call(servers.second, 'api/scores', { ...(await postOf(servers, name)), ...more });

export const namesOn = async ({ first }: Servers, board = 'marathon') =>
  (await call(first, `api/boards/${board}`)).entries.map(({ name }) => name);

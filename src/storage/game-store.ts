import { canonicalJson, digest } from '../engine/digest';
import { versionOf } from '../formats/reading/versions';
import type { AnyReplay } from '../formats/replay/replay';
import { checkPastGame, PAST_GAME, type PastGame } from '../formats/saves/past-game';
import type { Database, Stores } from './database';
import { keyText, load, readOrNull } from './records';
import { listTickets } from './ticket-store';

/** Besides those that are pinned, have made a leaderboard, or can still be posted. */
export const RECENT_REPLAYS = 50;

/** The same game has the same id wherever it comes from, so it can't be kept twice. A later version of the format keeps it too. */
export const idOf = (replay: AnyReplay): string => digest(canonicalJson({ ...replay, version: 1, player: undefined }));

/** Two records of one game. That of a player who played it says more than that of one who only opened it. */
export function mergeGames(here: PastGame, other: PastGame): PastGame {
  const fuller = here.kind === 'opened' && other.kind !== 'opened' ? other : here;
  const { accuracy = other.accuracy } = here;
  return { ...fuller, ...(accuracy !== undefined && { accuracy }), isPinned: here.isPinned || other.isPinned };
}

/** Adds a game to the history, in place of its save. If there is no room for its replay, the result alone is kept. */
export async function addGame(
  database: Database,
  game: Omit<PastGame, 'version'>,
  replay: AnyReplay | null,
): Promise<boolean> {
  const isSaved = await database.change(['games', 'replays', 'scores', 'unfinished'], async (stores) => {
    const { games, replays, unfinished } = stores;
    if (game.saveId) await unfinished.delete(game.saveId);
    const known = readOrNull(checkPastGame, game.id, await games.get(game.id));
    const record = { ...game, version: versionOf(PAST_GAME) };
    await games.put(known ? mergeGames(known, record) : record, game.id);
    if (replay) await replays.put(replay, game.id);
    await dropOldReplays(stores, game.id);
  });
  if (!isSaved && replay && !game.isPinned) await addGame(database, game, null);
  return isSaved;
}

async function dropOldReplays(
  { games, replays, scores }: Stores<'games' | 'replays' | 'scores'>,
  newId: string,
): Promise<void> {
  const ids = await replays.getAllKeys();
  const read = await Promise.all(ids.map(async (id) => readOrNull(checkPastGame, id, await games.get(id))));
  // A replay whose game can't be read stays. The new one is the latest even if the clock was set back.
  const others = read.flatMap((game) => (game && game.id !== newId ? game : []));
  for (const { id, kind, isPinned } of others) {
    if (kind === 'opened' && !isPinned) await Promise.all([games.delete(id), replays.delete(id)]);
  }
  const awaitingPost = listTickets().flatMap(({ playedId, gameId }) => (gameId ? [] : (playedId ?? [])));
  const own = others.filter(({ kind }) => kind !== 'opened').sort((a, b) => b.playedAt - a.playedAt);
  for (const { id, isPinned } of own.slice(RECENT_REPLAYS - 1)) {
    if (!isPinned && !awaitingPost.includes(id) && (await scores.count(id)) === 0) await replays.delete(id);
  }
}

export async function listReplayIds(database: Database): Promise<Set<string>> {
  const ids = await database.transact(['replays'], 'readonly', ({ replays }) => replays.getAllKeys());
  return new Set(ids?.map(keyText));
}

export async function loadGame(database: Database, id: string): Promise<PastGame | undefined> {
  return (await load(database, 'games', checkPastGame, id)).at(0);
}

/** Returns whether the history has that game, and now has it so. */
export function setPinned(database: Database, id: string, isPinned: boolean): Promise<boolean> {
  return database.change(['games'], async ({ games }) => {
    const known = readOrNull(checkPastGame, id, await games.get(id));
    return known !== null && games.put({ ...known, isPinned }, id);
  });
}

/** With its replay and its place on a leaderboard. */
export async function deleteGame(database: Database, id: string): Promise<void> {
  await database.change(['games', 'replays', 'scores'], (stores) =>
    Promise.all(Object.values(stores).map((store) => store.delete(id))),
  );
}

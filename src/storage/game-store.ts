import { canonicalJson, digest } from '../engine/digest';
import { checkPastGame, PAST_GAME, type PastGame } from '../formats/past-game';
import type { AnyReplay } from '../formats/replay';
import { checkReplay } from '../formats/replay-file';
import { checkScore, type Score } from '../formats/score';
import { versionOf } from '../formats/versions';
import { modeOfLeaderboard } from '../game/ranking';
import { modeOf, shippedRulesets } from '../game/tuning';
import type { Database, Stores } from './database';
import { findBoard, lacksBoard } from './game-leaderboard';
import { keyText, load, tryRead } from './records';
import { loadRulesets } from './ruleset-store';

/** Besides those that are pinned or have made a leaderboard. */
export const RECENT_REPLAYS = 50;

/** The same game has the same id wherever it comes from, so it can't be kept twice. A later version of the format keeps it too. */
export const idOf = (replay: AnyReplay): string => digest(canonicalJson({ ...replay, version: 1 }));

export interface ListedGame extends PastGame {
  readonly hasReplay: boolean;
  /** Its entry on a leaderboard. */
  readonly entry: Score | null;
}

/** Two records of one game. That of a player who played it says more than that of one who only opened it. */
export function mergeGames(here: PastGame, other: PastGame): PastGame {
  const fuller = here.kind === 'opened' && other.kind !== 'opened' ? other : here;
  return { ...fuller, isPinned: here.isPinned || other.isPinned };
}

/** Adds a game to the history, in place of its save. If there is no room for its replay, the result alone is kept. */
export async function addGame(
  database: Database,
  game: Omit<PastGame, 'version'>,
  replay: AnyReplay | null,
): Promise<boolean> {
  const isSaved = await database.transact(['games', 'replays', 'scores', 'unfinished'], 'readwrite', async (stores) => {
    const { games, replays, unfinished } = stores;
    if (game.saveId) await unfinished.delete(game.saveId);
    const known = tryRead(checkPastGame, [game.id, await games.get(game.id)]);
    const record = { ...game, version: versionOf(PAST_GAME) };
    await games.put('value' in known ? mergeGames(known.value, record) : record, game.id);
    if (replay) await replays.put(replay, game.id);
    await dropOldReplays(stores, game.id);
    return true;
  });
  if (!isSaved && replay && !game.isPinned) await addGame(database, game, null);
  return isSaved ?? false;
}

async function dropOldReplays(
  { games, replays, scores }: Stores<'games' | 'replays' | 'scores'>,
  newId: string,
): Promise<void> {
  const ids = await replays.getAllKeys();
  const read = await Promise.all(ids.map(async (id) => tryRead(checkPastGame, [id, await games.get(id)])));
  // A replay whose game can't be read stays. The new one is the latest even if the clock was set back.
  const others = read.flatMap((result) => ('value' in result && result.value.id !== newId ? result.value : []));
  for (const { id, kind, isPinned } of others) {
    if (kind === 'opened' && !isPinned) await Promise.all([games.delete(id), replays.delete(id)]);
  }
  const own = others.filter(({ kind }) => kind !== 'opened').sort((a, b) => b.playedAt - a.playedAt);
  for (const { id, isPinned } of own.slice(RECENT_REPLAYS - 1)) {
    if (!isPinned && (await scores.count(id)) === 0) await replays.delete(id);
  }
}

/** Newest first. An entry of a leaderboard that has no game of its own, as the oldest have not, stands for one. */
export async function listGames(database: Database): Promise<ListedGame[]> {
  const [games, scores, replayIds] = await Promise.all([
    load(database, 'games', checkPastGame),
    load(database, 'scores', checkScore),
    listReplayIds(database),
  ]);
  const entries = new Map(scores.map((entry) => [entry.id, entry]));
  const byId = new Map([...scores.map(gameOfEntry), ...games].map((game) => [game.id, game]));
  const listed = [...byId.values()]
    .map((game) => ({ ...game, hasReplay: replayIds.has(game.id), entry: entries.get(game.id) ?? null }))
    .sort((a, b) => b.playedAt - a.playedAt);
  if (!listed.some(lacksBoard)) return listed;

  const rulesets = [...shippedRulesets(), ...(await loadRulesets(database))].map(modeOf);
  for (const game of listed.filter(lacksBoard)) {
    const replay = game.hasReplay ? await loadReplay(database, game.id) : null;
    game.board = findBoard(game, { entry: game.entry, replay, rulesets });
  }
  return listed;
}

/** Before a ruleset is replaced or deleted: writes its leaderboard into those of its games that have only its name. */
export async function fileGamesOf(database: Database, mode: string): Promise<void> {
  const listed = (await listGames(database)).filter((game) => game.mode === mode);
  await database.transact(['games'], 'readwrite', ({ games }) =>
    Promise.all(
      listed.map(async ({ id, board }) => {
        const known = tryRead(checkPastGame, [id, await games.get(id)]);
        if ('value' in known && lacksBoard(known.value)) await games.put({ ...known.value, board }, id);
      }),
    ),
  );
}

function gameOfEntry({ id, board, timeMs, score, lines, playedAt }: Score): PastGame {
  const unknown = { board: null, pieces: null, faults: null, isPinned: false };
  const version = versionOf(PAST_GAME);
  return {
    version,
    id,
    mode: modeOfLeaderboard(board),
    kind: 'played',
    status: 'won',
    timeMs,
    score,
    lines,
    playedAt,
    ...unknown,
  };
}

export async function listReplayIds(database: Database): Promise<Set<string>> {
  const ids = await database.transact(['replays'], 'readonly', ({ replays }) => replays.getAllKeys());
  return new Set(ids?.map(keyText));
}

export async function loadReplay(database: Database, id: string): Promise<AnyReplay | undefined> {
  return (await load(database, 'replays', checkReplay, id)).at(0);
}

export async function loadGame(database: Database, id: string): Promise<PastGame | undefined> {
  return (await load(database, 'games', checkPastGame, id)).at(0);
}

/** Returns whether the history has that game, and now has it so. */
export async function setPinned(database: Database, id: string, isPinned: boolean): Promise<boolean> {
  const isDone = await database.transact(['games'], 'readwrite', async ({ games }) => {
    const known = tryRead(checkPastGame, [id, await games.get(id)]);
    if ('value' in known) await games.put({ ...known.value, isPinned }, id);
    return 'value' in known;
  });
  return isDone ?? false;
}

/** With its replay and its place on a leaderboard. */
export async function deleteGame(database: Database, id: string): Promise<void> {
  await database.transact(['games', 'replays', 'scores'], 'readwrite', (stores) =>
    Promise.all(Object.values(stores).map((store) => store.delete(id))),
  );
}

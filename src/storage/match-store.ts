import { versionOf } from '../formats/reading/versions';
import { checkMatchReplay, type MatchReplay } from '../formats/replay/match-replay';
import { MAX_REPLAY_MS } from '../formats/replay/replay';
import { READERS } from '../formats/saves/backup';
import { checkPastMatch, PAST_MATCH, type PastMatch } from '../formats/saves/past-match';
import type { Database } from './database';
import { load, readOrNull } from './records';

/** How far a match has come. */
export const reachOf = ({ rounds }: MatchReplay): number =>
  rounds.length * MAX_REPLAY_MS + Math.max(...(rounds.at(-1) ?? []).map(({ result }) => result.timeMs));

/** Adds a match, or brings it up to date, unless another tab has taken it further. If there is no room for its replay, the result alone is kept. */
export async function putMatch(
  database: Database,
  match: Omit<PastMatch, 'version'>,
  replay: MatchReplay | null,
): Promise<void> {
  const isSaved = await database.change(['matches', 'matchReplays'], async (stores) => {
    const known = (await stores.matchReplays.get(match.id)) as MatchReplay | undefined;
    if (replay && Array.isArray(known?.rounds) && reachOf(known) > reachOf(replay)) return;
    const { accuracy } = ((await stores.matches.get(match.id)) ?? {}) as Partial<PastMatch>;
    await stores.matches.put(
      { ...(accuracy !== undefined && { accuracy }), ...match, version: versionOf(PAST_MATCH) },
      match.id,
    );
    if (replay) await stores.matchReplays.put(replay, match.id);
  });
  if (!isSaved && replay) await putMatch(database, match, null);
}

/** Newest first. */
export async function listMatches(database: Database): Promise<PastMatch[]> {
  return (await load(database, 'matches', checkPastMatch)).sort((a, b) => b.playedAt - a.playedAt);
}

export async function loadMatchReplay(database: Database, id: string): Promise<MatchReplay | undefined> {
  return (await load(database, 'matchReplays', checkMatchReplay, id)).at(0);
}

export async function deleteMatch(database: Database, id: string): Promise<void> {
  await database.change(['matches', 'matchReplays'], (stores) =>
    Promise.all(Object.values(stores).map((store) => store.delete(id))),
  );
}

/** Notes what a review found, if the history has that game or match. */
export async function keepAccuracy(
  database: Database,
  name: 'games' | 'matches',
  id: string,
  accuracy: number,
): Promise<void> {
  await database.change([name], async (stores) => {
    const known = readOrNull<object>(READERS[name], id, await stores[name].get(id));
    if (known) await stores[name].put({ ...known, accuracy }, id);
  });
}

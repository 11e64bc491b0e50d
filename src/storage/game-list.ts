import { versionOf } from '../formats/reading/versions';
import type { AnyReplay } from '../formats/replay/replay';
import { checkPastGame, PAST_GAME, type PastGame } from '../formats/saves/past-game';
import { checkScore, type Score } from '../formats/saves/score';
import type { Mode } from '../rulesets/mode';
import { TUNED_PREFIX } from '../rulesets/mode-prefixes';
import { leaderboardOf } from '../runtime/leaderboards/leaderboard-keys';
import { modeOfLeaderboard, type Leaderboard } from '../runtime/leaderboards/ranking';
import { leaderboardOfReplay } from '../runtime/leaderboards/replay-leaderboard';
import { modeOf, shippedRulesets } from '../runtime/lists/ruleset-mode';
import type { Database } from './database';
import { listReplayIds } from './game-store';
import { loadReplay } from './load-replay';
import { load, readOrNull } from './records';
import { loadRulesets } from './ruleset-store';

interface Clues {
  readonly entry?: Score | null;
  readonly replay?: AnyReplay | null;
  readonly rulesets: readonly Mode[];
}

/** Version 1 stored only the name of a game's ruleset, which may stand for other rules by now. */
export const lacksBoard = ({ board, mode }: PastGame): boolean => board === null && mode.startsWith(TUNED_PREFIX);

/** The leaderboard of such a game: that of its entry, or else of its replay, or else of the ruleset with its name. */
export function findBoard({ mode }: PastGame, { entry, replay, rulesets }: Clues): Leaderboard | null {
  const ofReplay = replay && 'well' in replay ? leaderboardOfReplay(replay, rulesets) : null;
  if (entry) {
    const listed = rulesets.map((each) => leaderboardOf(each)).find(({ key }) => key === entry.board);
    return { key: entry.board, rankedBy: (listed ?? ofReplay)?.rankedBy ?? 'score' };
  }
  const named = rulesets.find(({ name }) => name === mode);
  return ofReplay ?? (named ? leaderboardOf(named) : null);
}

export interface ListedGame extends PastGame {
  readonly hasReplay: boolean;
  /** Its entry on a leaderboard. */
  readonly entry: Score | null;
}

/** Empty for a game that was stored without, and made no top five. */
export const boardKeyOf = ({ board, entry }: ListedGame): string => board?.key ?? entry?.board ?? '';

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
  await database.change(['games'], ({ games }) =>
    Promise.all(
      listed.map(async ({ id, board }) => {
        const known = readOrNull(checkPastGame, id, await games.get(id));
        if (known && lacksBoard(known)) await games.put({ ...known, board }, id);
      }),
    ),
  );
}

function gameOfEntry({ id, board, timeMs, score, lines, playedAt }: Score): PastGame {
  const known = { version: versionOf(PAST_GAME), id, mode: modeOfLeaderboard(board), timeMs, score, lines, playedAt };
  return { ...known, kind: 'played', status: 'won', board: null, pieces: null, faults: null, isPinned: false };
}

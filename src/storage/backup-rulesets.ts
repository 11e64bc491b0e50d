import { checkReplay } from '../formats/replay/replay-file';
import { checkRulesetFile, MAX_RULESET_NAME, rulesetData, type RulesetFile } from '../formats/ruleset/ruleset-file';
import type { Backup, StoreName } from '../formats/saves/backup';
import { checkPastGame } from '../formats/saves/past-game';
import { limitName } from '../formats/saves/player-name';
import { checkScore } from '../formats/saves/score';
import { checkUnfinishedGame } from '../formats/saves/unfinished-game';
import { leaderboardOf } from '../runtime/leaderboards/leaderboard-keys';
import { modeOfLeaderboard } from '../runtime/leaderboards/ranking';
import { modeOf, shippedRulesets } from '../runtime/lists/ruleset-mode';
import { findBoard, lacksBoard } from './game-list';
import { readOrNull, type Reader } from './records';

type Stores = Backup['stores'];

const boardOf = (file: RulesetFile): string => leaderboardOf(modeOf(file)).key;

/** Its own name if that is free or has the same rules, and else "Name 2", which an earlier merge may have given it. */
export function freeNameFor(file: RulesetFile, taken: ReadonlyMap<string, unknown>): string {
  for (let copy = 1; ; copy++) {
    const name =
      copy === 1 ? file.name : `${limitName(file.name, MAX_RULESET_NAME - ` ${copy}`.length).trim()} ${copy}`;
    const other = readOrNull(checkRulesetFile, name, taken.get(name));
    if (!taken.has(name) || (other && boardOf(other) === boardOf({ ...file, name }))) return name;
  }
}

/** A backup's records, with each ruleset under a name that it can have here. Its scores, games and saves go with it. */
export function withRulesetsPlaced(stores: Stores, rulesetsHere: ReadonlyMap<string, unknown>): Stores {
  const taken = new Map([...shippedRulesets().map((file) => [file.name, rulesetData(file)] as const), ...rulesetsHere]);
  const edited = <T>(name: StoreName, read: Reader<T>, edit: (value: T, key: string) => T | null): Stores[StoreName] =>
    stores[name].map(({ key, record }) => {
      const value = readOrNull(read, key, record);
      return { key, record: (value && edit(value, key)) ?? record };
    });

  const moves = new Map<string, string>();
  const theirs: RulesetFile[] = [];
  const rulesets = stores.rulesets.map(({ key, record }) => {
    const file = readOrNull(checkRulesetFile, key, record);
    if (!file) return { key, record };
    const placed = rulesetData({ ...file, name: freeNameFor(file, taken) });
    theirs.push(file);
    taken.set(placed.name, placed);
    if (placed.name !== file.name) moves.set(boardOf(file), boardOf(placed));
    return { key: placed.name, record: placed };
  });
  if (moves.size === 0) return { ...stores, rulesets };

  const modes = theirs.map(modeOf);
  const [entries, replays] = [stores.scores, stores.replays].map(
    (list) => new Map(list.map(({ key, record }) => [key, record])),
  );
  return {
    ...stores,
    rulesets,
    scores: edited('scores', checkScore, (score) => ({ ...score, board: moves.get(score.board) ?? score.board })),
    games: edited('games', checkPastGame, (game, id) => {
      const board = !lacksBoard(game)
        ? game.board
        : findBoard(game, {
            entry: readOrNull(checkScore, id, entries.get(id)),
            replay: readOrNull(checkReplay, id, replays.get(id)),
            rulesets: modes,
          });
      const key = board && moves.get(board.key);
      return key ? { ...game, mode: modeOfLeaderboard(key), board: { ...board, key } } : null;
    }),
    unfinished: edited('unfinished', checkUnfinishedGame, (game) => {
      const key = moves.get(game.board.key);
      if (!key) return null;
      const [mode, board] = [modeOfLeaderboard(key), { ...game.board, key }];
      const ending = game.ending && { ...game.ending, game: { ...game.ending.game, mode, board } };
      return { ...game, style: { ...game.style, mode }, board, ending };
    }),
  };
}

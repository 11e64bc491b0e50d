import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { checkBackup } from '../../src/formats/saves/backup';
import { MODES } from '../../src/modes/catalogue';
import { leaderboardOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { modeOf, rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { exportBackup } from '../../src/storage/backup-export';
import { mergeBackup } from '../../src/storage/backup-merge';
import { fileGamesOf, listGames } from '../../src/storage/game-list';
import { addGame, idOf } from '../../src/storage/game-store';
import { saveRuleset } from '../../src/storage/ruleset-store';
import { editSetting, loadSettings, saveSettings } from '../../src/storage/settings-store';
import { start } from '../support/play';
import { board, changeBrowser, openTab, useEmptyStorage, listUnfinished, saveUnfinished } from '../support/storage';

useEmptyStorage();

const [race, endless] = ['sprint', 'marathon'].map((base) => ({ ...rulesetOf(MODES.get(base)!), name: 'Flood' }));
const boardOf = (file) => leaderboardOf(modeOf(file));
const FIGURES = {
  kind: 'played',
  status: 'won',
  timeMs: 8614,
  score: 272,
  lines: 4,
  pieces: 9,
  faults: 0,
  playedAt: 1,
  isPinned: false,
} as const;
const backupOf = async (database) => checkBackup(JSON.parse(JSON.stringify(await exportBackup(database, []))));

/** A player's own looks are in the replay too, and must not hide which ruleset it is of. */
const replayOf = (file) => start({ mode: modeOf(file), rules: { ghost: false } }).replay();

async function storeAsVersion1(id: string, replay?: object) {
  const raw = await openDB('cellfall');
  await raw.put('games', { version: 1, id, mode: 'tuned:Flood', ...FIGURES }, id);
  if (replay) await raw.put('replays', replay, id);
  raw.close();
}

describe('a game that was stored with only the name of its ruleset', () => {
  test('is filed by the rules in its replay, whatever has that name now', async () => {
    const { database } = openTab();
    await saveRuleset(database, endless);
    await storeAsVersion1('race', replayOf(race));
    await storeAsVersion1('endless', replayOf(endless));
    const boards = Object.fromEntries((await listGames(database)).map((game) => [game.id, game.board]));
    expect(boards).toEqual({ race: boardOf(race), endless: boardOf(endless) });
  });

  test('with no replay stays with those rules when they are replaced', async () => {
    const { database } = openTab();
    await saveRuleset(database, race);
    await storeAsVersion1('race');
    await fileGamesOf(database, 'tuned:Flood');
    await saveRuleset(database, endless);
    expect(await listGames(database)).toMatchObject([{ board: boardOf(race) }]);
  });
});

test('games and saves follow a ruleset that a backup brings under another name', async () => {
  const theirs = openTab().database;
  const replay = replayOf(race);
  await saveRuleset(theirs, race);
  await addGame(theirs, { ...FIGURES, id: 'new', mode: 'tuned:Flood', board: boardOf(race) }, null);
  await storeAsVersion1('old', replay);
  const style = { mode: 'tuned:Flood', options: {} } as const;
  await saveUnfinished(theirs, { id: 'save', savedAt: 1, style, board: boardOf(race), isPractice: false, replay });
  const backup = await backupOf(theirs);

  changeBrowser();
  const { database } = openTab();
  await saveRuleset(database, endless);
  await mergeBackup(database, backup);
  const moved = { mode: 'tuned:Flood 2', board: boardOf({ ...race, name: 'Flood 2' }) };
  expect(await listGames(database)).toMatchObject([moved, moved]);
  expect(await listUnfinished(database)).toMatchObject([{ style: { mode: moved.mode }, board: moved.board }]);
});

test.each([
  ['opened', 'played'],
  ['played', 'opened'],
])('a game that is %s here and %s in the backup is a played one, and keeps its pin', async (here, there) => {
  const replay = start().replay();
  const gameAs = (kind) => ({
    ...FIGURES,
    id: idOf(replay),
    mode: 'classic',
    board,
    kind,
    isPinned: kind === 'opened',
  });
  const theirs = openTab().database;
  await addGame(theirs, gameAs(there), replay);
  const backup = await backupOf(theirs);
  changeBrowser();
  const { database } = openTab();
  await addGame(database, gameAs(here), replay);
  await mergeBackup(database, backup);
  expect(await listGames(database)).toMatchObject([{ kind: 'played', isPinned: true }]);
});

describe('finding gaps', () => {
  test('is on for a new player, and stays on', async () => {
    const { database } = openTab();
    expect((await loadSettings(database)).findGaps).toBe(true);
    await saveSettings(database, { dasMs: 90 });
    expect((await loadSettings(database)).findGaps).toBe(true);
  });

  test('is off for one who has played without it', async () => {
    const { database } = openTab();
    await saveSettings(database, { dasMs: 90 });
    expect((await loadSettings(database)).findGaps).toBe(false);
  });
});

test("two tabs' edits of one setting both stay", async () => {
  const adding = (key) => (keys) => ({ ...keys, hold: [...keys.hold, key] });
  await Promise.all(['KeyV', 'KeyB'].map((key) => editSetting(openTab().database, 'keys', adding(key))));
  expect((await loadSettings(openTab().database)).keys.hold).toEqual(['KeyC', 'ShiftLeft', 'KeyV', 'KeyB']);
});

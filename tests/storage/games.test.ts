import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/formats/settings/settings';
import { listGames } from '../../src/storage/game-list';
import { addGame, deleteGame, listReplayIds, setPinned } from '../../src/storage/game-store';
import { loadReplay } from '../../src/storage/load-replay';
import { loadRulesets } from '../../src/storage/ruleset-store';
import { loadSettings, saveSettings } from '../../src/storage/settings-store';
import { fixture } from '../support/fixtures';
import { board, fillStorage, openTab, useEmptyStorage, listUnfinished, saveUnfinished } from '../support/storage';

const replay = fixture('formats/replay-1.json');
const game = (index: number) => ({ ...fixture('formats/past-game-2.json'), id: `g${index}`, playedAt: index });
const result = (id: string) => ({ id, name: '', score: 100, lines: 1, level: 1, timeMs: 1000, pace: [] });

useEmptyStorage();

test('replays are kept for the last 50 games, a ranked entry and a pin; results for all', async () => {
  const { database, scores } = openTab();
  await scores.add(board, result('g2'));
  for (let index = 0; index < 60; index++) {
    await addGame(database, game(index), replay);
    if (index === 5) await setPinned(database, 'g5', true);
  }
  const recent = Array.from({ length: 50 }, (_, index) => `g${index + 10}`);
  expect(await listReplayIds(database)).toEqual(new Set(['g2', 'g5', ...recent]));
  expect(await listGames(database)).toHaveLength(60);
  await deleteGame(database, 'g2');
  expect([await scores.top(board), await loadReplay(database, 'g2')]).toEqual([[], undefined]);
});

test('with no room for a replay, the result is kept', async () => {
  const { database, problems } = openTab();
  fillStorage('replays');
  await addGame(database, game(1), replay);
  expect([await listGames(database), [...problems]]).toMatchObject([[{ id: 'g1', hasReplay: false }], ['full']]);
});

test('a game replaces its save, unless there is no room even for its result', async () => {
  const { database } = openTab();
  const saved = fixture('formats/unfinished-game-1.json');
  for (let index = 0; index < 30; index++)
    await saveUnfinished(database, { ...saved, id: `u${index}`, savedAt: index });
  await addGame(database, { ...game(1), saveId: 'u29' }, replay);
  fillStorage();
  await addGame(database, { ...game(2), saveId: 'u28' }, replay);
  const left = await listUnfinished(database);
  expect([left.length, left[0].id]).toEqual([29, 'u28']);
});

test('a database of version 1 opens whole', async () => {
  const stores = fixture('formats/database-1.json');
  const old = await openDB('cellfall', 1, {
    upgrade(database) {
      database.createObjectStore('scores', { keyPath: 'id' }).createIndex('board', 'board');
      for (const name of ['settings', 'rulesets']) database.createObjectStore(name);
    },
  });
  for (const [name, entries] of Object.entries(stores)) {
    for (const { key, record } of entries) await old.put(name, record, name === 'scores' ? undefined : key);
  }
  old.close();

  const { database, listed, problems } = openTab();
  expect(await listed()).toEqual(['Zoë1200']);
  expect(await loadSettings(database)).toMatchObject({ dasMs: 120, keys: { hold: ['KeyH'], hint: [] } });
  expect(await loadRulesets(database)).toMatchObject([{ name: 'Narrow' }]);
  expect([(await listGames(database)).map(({ mode }) => mode), [...problems]]).toEqual([['sprint', 'classic'], []]);
});

test('records from a newer version are reported, and neither moved nor overwritten', async () => {
  const { database, problems } = openTab();
  await addGame(database, game(1), replay);
  const raw = await openDB('cellfall');
  const newer = { version: 99, value: 'strange' };
  for (const store of ['settings', 'games', 'unfinished']) await raw.put(store, newer, 'drops');
  expect(await loadSettings(database)).toEqual({ ...DEFAULT_SETTINGS, findGaps: false });
  expect([(await listGames(database)).length, await listUnfinished(database)]).toEqual([1, []]);
  await saveSettings(database, { drops: 'hard' });
  for (const store of ['settings', 'games', 'unfinished']) expect(await raw.get(store, 'drops')).toEqual(newer);
  expect([problems.size, await raw.count('setAside')]).toEqual([3, 0]);
});

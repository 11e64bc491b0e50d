import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/formats/settings/settings';
import { randomId } from '../../src/storage/database';
import { loadSettings, saveSettings } from '../../src/storage/settings-store';
import { board, fillStorage, openTab, useEmptyStorage } from '../support/storage';

const result = (score: number, name = '') => ({
  id: randomId(),
  name,
  score,
  lines: 1,
  level: 1,
  timeMs: 1000,
  pace: [],
});

useEmptyStorage();

test('the top five are kept in order, and each board has its own', async () => {
  const { scores } = openTab();
  for (const score of [300, 100, 600, 200, 500, 400]) await scores.add(board, result(score));
  await scores.add({ ...board, key: 'other' }, result(900));
  expect(await openTab().listed()).toEqual(['600', '500', '400', '300', '200']);
});

test('a tie ranks below the older entry even if the clock went back, and a tie with fifth misses', async () => {
  const { scores, listed } = openTab();
  const clock = vi.spyOn(Date, 'now');
  for (const [index, name] of [...'abcde'].entries()) {
    clock.mockReturnValue(1_000_000 - index * 1000);
    await scores.add(board, result(100, name));
  }
  expect((await scores.add(board, result(100, 'f'))).entry).toBeNull();
  expect(await listed()).toEqual(['a100', 'b100', 'c100', 'd100', 'e100']);
});

test("two tabs that finish at once keep each other's scores and names", async () => {
  const [a, b] = [openTab(), openTab()];
  const [inA, inB] = await Promise.all([a.scores.add(board, result(100)), b.scores.add(board, result(200))]);
  await Promise.all([a.scores.rename(inA.entry!, 'a'), b.scores.rename(inB.entry!, 'b')]);
  expect(await openTab().listed()).toEqual(['b200', 'a100']);
});

test("two tabs keep each other's settings", async () => {
  await Promise.all([
    saveSettings(openTab().database, { drops: 'hard' }),
    saveSettings(openTab().database, { preview: false }),
  ]);
  expect(await loadSettings(openTab().database)).toEqual({
    ...DEFAULT_SETTINGS,
    findGaps: false,
    drops: 'hard',
    preview: false,
  });
});

test('a damaged setting gets its default and is named, and the others load', async () => {
  const { database, problems } = openTab();
  await saveSettings(database, { drops: 'sideways' as never, lastName: 'Aino' });
  expect(await loadSettings(database)).toEqual({ ...DEFAULT_SETTINGS, findGaps: false, lastName: 'Aino' });
  expect([...problems]).toEqual(['settings/drops']);
});

test('a damaged score is reported and set aside whole, and the others load', async () => {
  const { scores, problems, listed } = openTab();
  await scores.add(board, result(100));
  const raw = await openDB('cellfall');
  const damaged = { id: 'damaged', board: 'classic', score: 'lots' };
  await raw.put('scores', damaged);
  await scores.add(board, result(200));
  expect([await listed(), [...problems], await raw.getAll('setAside')]).toEqual([
    ['200', '100'],
    ['scores/damaged'],
    [{ version: 1, store: 'scores', key: 'damaged', record: damaged }],
  ]);
  expect(await raw.count('scores')).toBe(2);
});

test('with storage refused, scores last as long as the page', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const { scores, problems, listed, database } = openTab();
  const { entry } = await scores.add(board, result(100));
  await scores.rename(entry!, 'a');
  expect([await listed(), [...problems]]).toEqual([['a100'], ['refused']]);
  expect(await loadSettings(database)).toEqual(DEFAULT_SETTINGS);
});

test('with storage full, old and new scores show together, and naming tries to save again', async () => {
  const { scores, problems, listed } = openTab();
  await scores.add(board, result(100));
  const makeRoom = fillStorage();
  const { entry } = await scores.add(board, result(200));
  expect([await listed(), [...problems], await openTab().listed()]).toEqual([['200', '100'], ['full'], ['100']]);
  makeRoom();
  await scores.rename(entry!, 'a');
  expect([await listed(), await openTab().listed()]).toEqual([
    ['a200', '100'],
    ['a200', '100'],
  ]);
});

test('a newer release may upgrade the database, which is then left alone', async () => {
  const { scores, problems } = openTab();
  await scores.add(board, result(100));
  const newer = await openDB('cellfall', 99);
  await scores.add(board, result(200));
  expect([[...problems], await newer.count('scores')]).toEqual([['newer'], 1]);
});

test('a database that never opens is waited for only once', async () => {
  vi.useFakeTimers();
  vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
  const { listed, problems } = openTab();
  const first = listed();
  await vi.advanceTimersByTimeAsync(3000);
  expect([await first, await listed(), [...problems]]).toEqual([[], [], ['blocked']]);
});

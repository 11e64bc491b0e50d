import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { checkBackup } from '../../src/formats/saves/backup';
import { leaderboardOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { modeOf } from '../../src/runtime/lists/ruleset-mode';
import { exportBackup } from '../../src/storage/backup-export';
import { mergeBackup } from '../../src/storage/backup-merge';
import { listLevels, putLevel } from '../../src/storage/level-store';
import { deleteEverything } from '../../src/storage/upkeep';
import { loadRulesets, saveRuleset } from '../../src/storage/ruleset-store';
import { loadSettings, saveSettings } from '../../src/storage/settings-store';
import { fixture } from '../support/fixtures';
import { board, changeBrowser, fillStorage, openTab, useEmptyStorage, listUnfinished } from '../support/storage';

const backup = () => checkBackup(fixture('formats/backup-1.json'));
const result = (id: string, score: number) => ({ id, name: '', score, lines: 1, level: 1, timeMs: 1000, pace: [] });
const exported = async ({ database, scores }) =>
  checkBackup(JSON.parse(JSON.stringify(await exportBackup(database, [...scores.unsaved.values()]))));
const total = ({ kept, ...gains }) => [kept.length, ...Object.values(gains)].reduce((sum, count) => sum + count);
/** What a record holds is read, and written again, in today's version. */
const withoutVersions = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === 'version' ? undefined : value)));

useEmptyStorage();

test('what is imported is exported again whole, and importing twice adds nothing', async () => {
  const tab = openTab();
  expect(total(await mergeBackup(tab.database, backup()))).toBe(Object.values(backup().stores).flat().length);
  expect(total(await mergeBackup(tab.database, backup()))).toBe(0);
  expect((await exported(tab)).stores).toMatchObject(withoutVersions(backup().stores));
  await deleteEverything(tab.database);
  expect(Object.values((await exported(tab)).stores).flat()).toEqual([]);
});

test('a merge keeps what is here', async () => {
  const { database, scores, listed } = openTab();
  await scores.add(board, result('mine', 5000));
  await saveSettings(database, { dasMs: 90 });
  await mergeBackup(database, backup());
  expect([await listed(), await loadSettings(database)]).toMatchObject([
    ['5000', 'Zoë1200'],
    { dasMs: 90, keys: { hold: ['KeyH'] } },
  ]);
});

test('a ruleset whose name is taken gets another, once, and its scores follow it', async () => {
  const theirs = openTab();
  await mergeBackup(theirs.database, backup());
  const [file] = await loadRulesets(theirs.database);
  await theirs.scores.add(leaderboardOf(modeOf(file)), result('tuned', 700));
  const made = await exported(theirs);

  changeBrowser();
  const { database, scores } = openTab();
  await saveRuleset(database, { ...file, well: { ...file.well, width: 8 } });
  for (let time = 0; time < 2; time++) await mergeBackup(database, made);
  const files = await loadRulesets(database);
  expect(files.map(({ name, well }) => `${name}: ${well.width}`)).toEqual(['Narrow: 8', 'Narrow 2: 6']);
  expect(await scores.top(leaderboardOf(modeOf(files[1])))).toMatchObject([{ score: 700 }]);
});

test.each(['here', 'in the backup'])('a game that was finished %s is not unfinished after a merge', async (where) => {
  const { database } = openTab();
  const [saved, other] = [backup(), backup()];
  other.stores.games[0].record.saveId = other.stores.unfinished.pop()!.key;
  saved.stores.games = [];
  for (const each of where === 'here' ? [other, saved] : [saved, other]) await mergeBackup(database, each);
  expect(await listUnfinished(database)).toEqual([]);
});

test('levels are in the backup: the same one is added once, and one that was edited on both sides is kept twice', async () => {
  const tab = openTab();
  const { saved, draft } = fixture('formats/stored-level-1.json');
  await putLevel(tab.database, 'a', { saved });
  const made = await exported(tab);
  await putLevel(tab.database, 'a', { saved: draft });
  for (let time = 0; time < 2; time++) await mergeBackup(tab.database, made);
  expect((await listLevels(tab.database)).map((level) => level.saved.name).sort()).toEqual([
    'About Turn',
    'First Line',
  ]);
});

test('a merge that runs out of room changes nothing', async () => {
  const tab = openTab();
  fillStorage('unfinished');
  expect([await mergeBackup(tab.database, backup()), [...tab.problems]]).toEqual([null, ['full']]);
  expect(Object.values((await exported(tab)).stores).flat()).toEqual([]);
});

test('one damaged record refuses the whole file, by name', () => {
  const data = fixture('formats/backup-1.json');
  data.stores.scores[0].record.score = 'lots';
  expect(() => checkBackup(data)).toThrow(/The record ".+" in scores: "score" must be a number; got "lots"/);
});

test('damaged, newer and unsaved records all go into a backup that can be imported', async () => {
  const tab = openTab();
  await tab.listed();
  const raw = await openDB('cellfall');
  await raw.put('games', { version: 1, big: 1n }, 'damaged');
  await raw.put('games', { version: 99 }, 'newer');
  fillStorage();
  await tab.scores.add(board, result('unsaved', 300));
  expect((await exported(tab)).stores).toMatchObject({
    scores: [{ key: 'unsaved' }],
    games: [{ key: 'newer', record: { version: 99 } }],
    setAside: [{ record: { store: 'games', key: 'damaged' } }],
  });
});

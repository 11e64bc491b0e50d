import { expect, test } from 'vitest';
import { checkMatchReplay } from '../../src/formats/replay/match-replay';
import { checkBackup } from '../../src/formats/saves/backup';
import { exportBackup } from '../../src/storage/backup-export';
import { mergeBackup } from '../../src/storage/backup-merge';
import { deleteMatch, listMatches, loadMatchReplay, putMatch } from '../../src/storage/match-store';
import { loadSettings, saveSettings } from '../../src/storage/settings-store';
import { fixture } from '../support/fixtures';
import { changeBrowser, fillStorage, openTab, useEmptyStorage } from '../support/storage';

useEmptyStorage();
const [match, replay] = [fixture('formats/past-match-2.json'), checkMatchReplay(fixture('formats/match-1.json'))];

test('a match goes through a backup with its replay, and can be deleted', async () => {
  const { database } = openTab();
  await putMatch(database, match, replay);
  const backup = checkBackup(JSON.parse(JSON.stringify(await exportBackup(database, []))));
  changeBrowser();
  const other = openTab().database;
  expect(await mergeBackup(other, backup)).toMatchObject({ matches: 1, matchReplays: 1 });
  expect([await listMatches(other), await loadMatchReplay(other, match.id)]).toEqual([[match], replay]);
  await deleteMatch(other, match.id);
  expect([await listMatches(other), await loadMatchReplay(other, match.id)]).toEqual([[], undefined]);
});

test('with no room for its replay, its result is kept', async () => {
  const { database } = openTab();
  fillStorage('matchReplays');
  await putMatch(database, match, replay);
  expect(await listMatches(database)).toEqual([match]);
});

test.each([
  [2, 4],
  [7, 7],
])('with level %i beaten here and level 4 in a backup, it is %i', async (beaten, merged) => {
  const { database } = openTab();
  await saveSettings(database, { beaten });
  await mergeBackup(database, checkBackup(fixture('formats/backup-2.json')));
  expect((await loadSettings(database)).beaten).toBe(merged);
});

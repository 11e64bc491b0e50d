// The fixtures were made by playing release 1adbda1 in a browser. seen.json is what its screens showed, the links that it
// gave, and its database's stores. The records in those stores were the same as in backup.json.
import type { Page } from '@playwright/test';
import { playReplay } from 'cellfall';
import { playPegReplay } from 'cellfall/pegs';
import { fixture } from '../support/fixtures';
import { button, dropFile, expectScreen, go, openMenu, view, openBlank } from './driver';
import { expect, test } from './fixtures';

const [backup, seen] = ['backup', 'seen'].map((name) => fixture(`release-1adbda1/${name}.json`));
const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true });

async function expectAllRecords(page: Page) {
  await go(page, 'l', 'leaderboard');
  for (const { settings, top } of seen.tops) {
    const { mode, drops, preview, startLevel } = settings;
    await radio(page, new RegExp(`^${mode.replace('tuned:', '')}`, 'i')).check();
    if (mode === 'classic') {
      await radio(page, { both: 'Both', hard: 'Hard only', soft: 'Soft only' }[drops]).check();
      await radio(page, preview ? 'On' : 'Off').check();
    }
    if (mode === 'marathon') await page.getByRole('slider').fill(String(startLevel));
    const rows = page.locator('tbody tr:not(.vacant)');
    const shown = () =>
      rows.evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll('bdi, .result')].map((cell) => cell.textContent!.trim()).join(' ')),
      );
    await expect.poll(shown, { message: JSON.stringify(settings) }).toEqual(top);
    await expect(rows.getByRole('button', { name: 'Watch' })).toHaveCount(top.length);
  }
  await go(page, 'Escape', 'menu');

  for (const [key, name, tile] of [
    ['v', 'About Turn', /About Turn/],
    ['g', 'Smile', /Smile/],
    ['g', 'Powder Keg', /Powder Keg.*Earlier/],
  ] as const) {
    await go(page, key, 'levels');
    await radio(page, tile).click();
    await expect(page.locator('.level-details .heading')).toHaveText(name + seen.bests[name]);
    await expect(radio(page, /Yours/)).toHaveCount(Number(key === 'v'));
    await go(page, 'Escape', 'menu');
  }
  await go(page, 'c', 'game');
  expect((await view(page)).board).toEqual(seen.unfinished);
  await expect(page.locator('.notices')).not.toContainText(/damaged|could not|differs/);
}

test("the release's database opens with every top five on its board, every best time, and its unfinished game", async ({
  page,
}) => {
  await openBlank(page);
  await page.evaluate(
    ([{ version, stores }, records]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('cellfall', version);
        request.onupgradeneeded = () => {
          for (const [name, { keyPath, indexes }] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name, { keyPath });
            for (const index of indexes) store.createIndex(index, index);
            for (const { key, record } of records[name]) store.put(record, keyPath ? undefined : key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [seen.database, backup.stores],
  );
  await openMenu(page);
  await expectAllRecords(page);
});

test('so does its backup, and its links open', async ({ page }) => {
  await openMenu(page);
  await dropFile(page, 'backup.json', JSON.stringify(backup));
  await button(page, 'Import').click();
  await expect(page.locator('.notices')).toContainText('Imported');
  await expectAllRecords(page);
  for (const [link, screen, text] of [
    ['replay', 'replay', /Ultra/],
    ['ruleset', 'workbench', /fading/],
    ['level', 'levels', /First Line\s*Standard\s*Shared/],
    ['pegLevel', 'levels', /Powder Keg\s*Time attack\s*Shared/],
  ] as const) {
    await page.goto(seen.links[link]);
    await expectScreen(page, screen);
    await expect(page.locator('main')).toContainText(text);
  }
});

test('each of its replays plays to its result', async () => {
  expect(backup.stores.replays.length).toBeGreaterThan(30);
  for (const { record } of backup.stores.replays) {
    const game = record.level ? await playPegReplay(record) : playReplay(record);
    expect(game.view()).toMatchObject({ status: record.result.status, score: record.result.score });
  }
});

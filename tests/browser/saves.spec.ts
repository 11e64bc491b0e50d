import { readFileSync } from 'node:fs';
import { fixture } from '../support/fixtures';
import {
  answer,
  button,
  clearLine,
  downloadBy,
  dropFile,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  startGame,
  startWith,
  store,
  storeScores,
  topOut,
  view,
  waitForSaves,
} from './driver';
import { expect, test } from './fixtures';

async function openSaves(page) {
  await openMenu(page);
  await page.keyboard.press('s');
  await page.getByRole('radio', { name: 'Saves' }).click();
}

async function openHistory(page) {
  await openMenu(page);
  await page.keyboard.press('h');
  await expectScreen(page, 'history');
}

test('a killed page is continued, paused, from its last lock, and the game still ranks', async ({ page, context }) => {
  await startWith(page, { mode: 'marathon' });
  await clearLine(page);
  await waitForSaves(page);
  const { board, score, next } = await view(page);
  const killer = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void killer.send('Page.crash').catch(() => undefined)]);

  const revived = await context.newPage();
  await openMenu(revived);
  await button(revived, 'Continue').click();
  await expect(pauseMenu(revived)).toBeVisible();
  expect(await view(revived)).toMatchObject({ board, score, next });
  await revived.keyboard.press('Escape');
  await playFor(revived, 1);
  await topOut(revived);
  await expectScreen(revived, 'name-entry');
  await openHistory(revived);
  await expect(revived.locator('.games li')).toHaveCount(1);
  await expect(button(revived, 'Continue')).toHaveCount(0);
});

test('a reload keeps even the falling piece, and discarding asks first', async ({ page }) => {
  await startWith(page, { mode: 'zen' });
  await page.keyboard.press('c');
  const { hold } = await playFor(page, 50);
  await page.goto('./');
  await expect(button(page, 'Continue')).toBeVisible();
  await page.keyboard.press('c');
  await expect(pauseMenu(page)).toBeVisible();
  expect((await view(page)).hold).toBe(hold);
  await dropFile(page, 'backup.json', JSON.stringify(fixture('formats/backup-1.json')));
  await expect(button(page, 'Import')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveText(/^Paused/);
  await button(page, 'Menu').click();
  await button(page, 'Discard').click();
  await page.keyboard.press('Escape');
  await button(page, 'Discard').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(button(page, 'Continue')).toHaveCount(0);
});

test("two tabs don't offer each other's game, and finishing at once keeps both", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.bringToFront();
    await openMenu(tab);
    await startGame(tab);
    await clearLine(tab);
    await tab.keyboard.press('p');
  }
  const third = await context.newPage();
  await openHistory(third);
  await expect(third.getByText('No games yet')).toBeVisible();
  await expect(button(third, 'Continue')).toHaveCount(0);

  for (const tab of tabs) {
    await tab.evaluate(() => {
      // Left alone, the pieces pile up. The game ends on its next tick, which one message brings to both tabs.
      new BroadcastChannel('go').onmessage = () => {
        window.cellfall.game!.advance(3_600_000);
        document.querySelector<HTMLElement>('[role=dialog] button')!.click();
      };
    });
  }
  await third.evaluate(() => new BroadcastChannel('go').postMessage(null));
  for (const tab of tabs) await expectScreen(tab, 'name-entry');
  await openHistory(third);
  await expect(button(third, 'Watch')).toHaveCount(2);
  await openMenu(third);
  await third.keyboard.press('l');
  await expect(button(third, 'Watch')).toHaveCount(2);
});

test('with the quota full, nothing old is lost, and the new game can still be watched and backed up', async ({
  page,
  context,
  site,
}) => {
  // Chromium remembers how much room it had, so the quota is set before its first look.
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize: 200_000 });
  await storeScores(page, [{ name: 'Old', score: 50 }]);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize: 1 });
  await page.evaluate(async () => {
    const answer = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
    const opening = indexedDB.open('cellfall');
    await answer(opening, 'success');
    for (let size = 60_000, key = 0; size >= 1; key++) {
      const writing = opening.result.transaction('settings', 'readwrite');
      writing.objectStore('settings').put(crypto.getRandomValues(new Uint8Array(size)).buffer, `ballast${key}`);
      if ((await Promise.race([answer(writing, 'complete'), answer(writing, 'abort')])).type === 'abort') size >>= 1;
    }
    opening.result.close();
  });
  await startGame(page);
  await clearLine(page);
  await topOut(page);
  await expect(page.locator('.notices')).toContainText('storage is full');
  await button(page, 'Skip').click();
  await expect(page.locator('tbody bdi')).toContainText(['Player', 'Old']);
  await page.keyboard.press('w');
  await expectScreen(page, 'replay');
  for (const key of ['Escape', 'Escape', 's']) await page.keyboard.press(key, { delay: 50 });
  await page.getByRole('radio', { name: 'Saves' }).click();
  expect(JSON.parse(readFileSync(await downloadBy(page, 'Export everything'), 'utf8')).stores.scores).toHaveLength(2);
});

test('damaged records are reported and set aside, newer ones are left, and the rest loads', async ({ page }) => {
  const saved = fixture('formats/unfinished-game-1.json');
  await openMenu(page);
  await store(page, 'unfinished', [
    [saved, saved.id],
    [{ ...saved, id: 'torn', replay: null }, 'torn'],
    [{ version: 99 }, 'newer'],
  ]);
  await expect(page.locator('.notices p')).toContainText([
    /left as it is.*newer Cellfall/,
    /damaged, and has been set aside/,
  ]);
  await expect(button(page, 'Continue')).toBeVisible();
  await waitForSaves(page);
  await storeScores(page, [{ score: 700 }, { board: null }]);
  await expect(page.locator('.notices')).toContainText('A saved score was damaged');
  await go(page, 'o', 'solo');
  await expect(page.getByText('Best 700')).toBeVisible();

  await openSaves(page);
  await expect(page.getByText('2 damaged records set aside')).toBeVisible();
  const { stores } = JSON.parse(readFileSync(await downloadBy(page, 'Export everything'), 'utf8'));
  expect([stores.unfinished.map(({ key }) => key), stores.setAside.length]).toEqual([[saved.id, 'newer'], 2]);
});

test('a backup brings everything back after a deletion, once', async ({ page }) => {
  await openMenu(page);
  await go(page, 'o', 'solo');
  await dropFile(page, 'backup.json', JSON.stringify(fixture('formats/backup-1.json')));
  await button(page, 'Import').click();
  await expect(page.getByText('Best 1,200')).toBeVisible();
  await openSaves(page);
  const path = await downloadBy(page, 'Export everything');
  await button(page, 'Delete everything').click();
  await Promise.all([page.waitForEvent('load'), answer(page, 'Delete everything')]);
  await openMenu(page);
  await go(page, 'o', 'solo');
  await expect(page.getByText('No record yet')).toBeVisible();

  await openSaves(page);
  for (const report of ['Imported 2 scores, 1 game, 1 replay, 1 unfinished game, 1 ruleset', 'was here already']) {
    await page.locator('[type=file]').setInputFiles(path);
    await button(page, 'Import').click();
    await expect(page.locator('.notices')).toContainText(report);
  }
  await openHistory(page);
  await expect(page.getByRole('img', { name: 'Score: 1 game, best 1,200' })).toBeVisible();
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { violationsOf } from './axe';
import {
  answer,
  button,
  clearLine,
  downloadBy,
  dropFile,
  expectScreen,
  go,
  openMenu,
  playFor,
  storeSettings,
  topOut,
  view,
} from './driver';
import { test as withoutServer } from './fixtures';
import { addDropper, expect, test } from './hosted';
import { lookingAt } from './sizes';

const nameField = (page: Page) => page.getByRole('textbox', { name: 'Your name' });
const stat = (page: Page, seat: number) => page.locator('.board').nth(seat).locator('.hold .piece-art');

test('two pages play a match by link, one drops and one reloads, and they agree on the result', async ({ visit }) => {
  const ada = await visit();
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await go(ada, 'b', 'versus');
  await ada.getByRole('radio', { name: 'Online' }).check();
  await nameField(ada).fill('<i>Ada</i>');
  await button(ada, 'Make a room').dblclick();
  await ada.getByRole('radio', { name: '1', exact: true }).click();
  const link = await ada.getByRole('textbox', { name: 'The room’s link' }).inputValue();

  const bea = await visit(new URL(link).hash);
  await nameField(bea).fill('Bea');
  await bea.keyboard.press('Enter');
  await expect(bea.locator('.members bdi')).toHaveText(['<i>Ada</i>', 'Bea']);
  await expect(bea.locator('.room-rules dd')).toHaveText(['Versus', '1', 'Charging', 'The next seat']);
  for (const page of [ada, bea]) await button(page, 'Ready').click();
  for (const page of [ada, bea])
    await expect(page.locator('.playground').first()).toHaveAttribute('data-phase', 'playing');

  bea.network.isDown = true;
  bea.network.cut();
  await expect(bea.getByText('Connection lost')).toBeVisible();
  await expect(ada.locator('.standing small')).toHaveText('away');
  for (const page of [ada, bea]) await page.keyboard.press('c');
  await expect(stat(bea, 0)).toHaveCount(1);
  await expect(stat(ada, 1)).toHaveCount(0);
  bea.network.isDown = false;
  for (const page of [ada, bea]) await expect(stat(page, 1)).toHaveCount(1);

  await ada.keyboard.press('Space');
  const { board, hold } = await playFor(ada, 300);
  await ada.reload();
  await ada.waitForFunction(() => window.cellfall.game);
  expect(await view(ada)).toMatchObject({ board, hold });
  await ada.goBack();
  await answer(ada, 'Cancel');

  await topOut(ada);
  await expect(bea.locator('.banner').first()).toHaveText('Winner');
  await ada.reload();
  const replays = [];
  for (const page of [ada, bea]) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bea wins');
    replays.push(JSON.parse(readFileSync(await downloadBy(page, 'Download'), 'utf8')));
  }
  expect(replays[0].rounds[0]).toEqual(replays[1].rounds[0]);
  await button(ada, 'Review: <i>Ada</i>').click();
  await expectScreen(ada, 'review');
  await bea.reload();
  await button(bea, 'Rematch').click();
  await expect(bea.locator('.members b')).toHaveText(['Not ready', 'Ready']);
  await button(bea, 'Leave').click();
  await go(bea, 'h', 'history');
  await bea.getByRole('radio', { name: 'Versus' }).check();
  await expect(bea.locator('.games li')).toHaveText(/Bea 1–0 <i>Ada<\/i>/);
});

test('a quick match starts by itself and is rated, and one whose opponent has gone waits for the next', async ({
  visit,
}) => {
  const [ada, bea] = [await visit(), await visit()];
  const queue = async (page: Page, name: string) => {
    await page.getByRole('radio', { name: 'Online' }).check();
    await nameField(page).fill(name);
    await button(page, 'Quick match').click();
    await expect(page.locator('html')).toHaveAttribute('data-screen', /room|game/);
  };
  for (const page of [ada, bea]) await go(page, 'b', 'versus');
  await queue(ada, 'Quinn');
  await queue(bea, 'Bea');
  await expect(ada.locator('.standing bdi')).toHaveText(['Quinn', 'Bea']);
  await expect(ada.locator('.pause-button')).toHaveAttribute('aria-label', 'Give up the match?');
  await ada.keyboard.press('Escape');
  await answer(ada, 'Give up');
  await button(ada, 'Back to the room').click();
  await button(ada, 'Leave').click();
  await queue(ada, 'Ada 2');
  await expect(bea.getByText('Forfeited: Quinn')).toBeVisible();
  await expect(bea.locator('.rating-changes')).toContainText('Quinn 895 −105Bea 1,105 +105');
  await button(bea, 'Rematch').click();
  await expect(bea.locator('.standing bdi')).toHaveText(['Bea', 'Ada 2']);
});

async function finish(page: Page) {
  await clearLine(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Finish/ }).click();
  await expectScreen(page, 'name-entry');
  await button(page, 'Skip').click();
}

async function finishAndPost(page: Page, name: string) {
  await finish(page);
  await button(page, 'Post it').click();
  await nameField(page).fill(name);
}

test('a game is posted by choice, again when the network is back, and the name goes with a backup', async ({
  visit,
}) => {
  const [ada, other] = [await visit(), await visit()];
  for (const page of [ada, other]) await go(page, 'Enter', 'game');
  await Promise.all([finishAndPost(ada, 'Ada'), finishAndPost(other, 'ada')]);
  ada.network.isDown = true;
  ada.network.cut();
  await answer(ada, 'Post');
  await expect(ada.locator('.post-game')).toContainText('Not posted yet');
  await expect(ada.locator('.scores [aria-current]')).toHaveCount(1);
  // The page is gone before the network is back, or its own retry might get there and lose the answer with the ranks.
  await ada.goto('about:blank');
  ada.network.isDown = false;
  await ada.goBack();
  await expect(ada.locator('.post-game')).toContainText('You are #1 of all time, and #1 this week.');
  await button(ada, 'See the board').click();
  await expect(ada.locator('.shared-board .name')).toHaveText(['Ada']);
  await expect(ada.locator('.shared-board [aria-current]')).toHaveCount(1);
  await button(ada, 'Watch').click();
  await expectScreen(ada, 'replay');
  await expect(ada.locator('.deck .heading')).toContainText('Ada');
  for (const screen of ['shared', 'leaderboard']) await ada.goBack().then(() => expectScreen(ada, screen));

  await answer(other, 'Post');
  await expect(other.getByRole('alert')).toContainText('This name is someone else’s');
  await answer(other, 'Cancel');
  await other.goto('#/shared/classic');
  await expect(other.locator('.shared-board .name')).toHaveText(['Ada']);
  await expect(other.locator('.shared-board [aria-current]')).toHaveCount(0);
  await openMenu(ada);
  await go(ada, 's', 'settings');
  await ada.getByRole('radio', { name: 'Saves' }).check();
  await expect(button(ada, 'Ask it to keep them')).toHaveCount(0);
  await dropFile(other, 'backup.json', readFileSync(await downloadBy(ada, 'Export everything'), 'utf8'));
  await other.locator('.dialog .primary').click();
  await expect(other.locator('.notices p')).toBeVisible();
  await openMenu(other);
  await go(other, 'h', 'history');
  await button(other, 'Post it').click();
  const sending = other.waitForRequest('**/api/scores');
  await answer(other, 'Post');
  await expect(other.locator('.post-game')).toContainText('You are #1 of all time');
  expect(Object.keys((await sending).postDataJSON())).toEqual(['ticket', 'name', 'replay', 'proofs']);
});

test('a game starts on a ticket that was fetched ahead, and one that has none says so first @long', async ({
  visit,
}) => {
  const page = await visit();
  await Promise.all([page.waitForResponse('**/api/spares'), page.reload()]);
  await expectScreen(page, 'menu');
  await page.route('**/api/spares', () => undefined);
  await go(page, 'Enter', 'game');
  await finish(page);
  await expect(button(page, 'Post it')).toBeVisible();
  await button(page, 'Play again').click();
  await expect(page.locator('.notices')).toContainText('can’t go on the shared board');
  await expect(page.locator('.playground')).toHaveAttribute('data-phase', 'playing');
  await finish(page);
  await expect(page.locator('.post-game')).toContainText('the server had not dealt it');

  await page.route('**/host.json', () => undefined);
  await page.goto('./');
  await expectScreen(page, 'menu');
  await go(page, 'Enter', 'game');
  await expect(page.locator('.notices')).toContainText('can’t go on the shared board');
});

test('Back asks before it closes a room that has been set up with bots', async ({ visit }) => {
  const page = await visit();
  await go(page, 'b', 'versus');
  await page.getByRole('radio', { name: 'Online' }).check();
  await nameField(page).fill('Ada');
  await button(page, 'Make a room').click();
  await button(page, 'Add a bot').click();
  await expect(page.locator('.members li')).toHaveCount(2);
  await page.goBack();
  await answer(page, 'Cancel');
  await expect(page.locator('.members li')).toHaveCount(2);
  await page.goBack();
  await answer(page, 'Close it');
  await expectScreen(page, 'versus');
});

test('a browser that refuses storage is promised no name', async ({ visit }) => {
  const page = await visit();
  await page.addInitScript("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }");
  await Promise.all([page.waitForResponse('**/api/spares'), page.reload()]);
  await expectScreen(page, 'menu');
  await go(page, 'Enter', 'game');
  await finishAndPost(page, 'Nomad');
  await expect(page.getByRole('dialog')).toContainText('the name stays free');
});

test('past days and weeks are a step away, and outlast a reload', async ({ visit }) => {
  const page = await visit('#/shared/daily/2026-03-04');
  await button(page, 'The day before').click();
  await page.reload();
  await expect(page.locator('.calendar p')).toHaveText(/Mar 3, 2026|3 Mar 2026/);
  await page.getByRole('radio', { name: 'Sprint' }).check();
  await page.getByRole('radio', { name: 'By week' }).check();
  await expect(page.locator('.calendar p')).toHaveText(/The week of (Mar 2,|2 Mar) 2026/);
  await page.goto('#/shared/sprint');
  await expect(page.locator('.calendar p')).toHaveText('This week');
  await expect(button(page, 'The week after')).toHaveAttribute('aria-disabled', 'true');
});

test('a closed tab’s seat is taken back, and giving up with no network leads to the history’s round @long', async ({
  visit,
  servers,
}) => {
  const first = await visit();
  await storeSettings(first, { lastName: 'Ada' });
  await first.goto('#/versus');
  await first.getByRole('radio', { name: 'Online' }).check();
  await go(first, 'Enter', 'room');
  const [link, code] = [first.url(), await first.locator('.room-code').innerText()];
  const leave = await addDropper(servers.second, code, 'Bea', 60_000);
  await button(first, 'Ready').click();
  await expect(first.locator('.playground').first()).toHaveAttribute('data-phase', 'playing');
  const page = await first.context().newPage();
  await first.keyboard.press('c');
  await expect(stat(first, 0)).toHaveCount(1);
  await playFor(first, 500);
  await first.close();

  await page.goto(link);
  await expect(page.locator('.standing bdi')).toHaveText(['Ada', 'Bea']);
  await expect(stat(page, 0)).toHaveCount(1);
  await playFor(page, 1500);
  first.network.isDown = true;
  first.network.cut();
  await expect(page.getByText('Connection lost')).toBeVisible();
  await page.keyboard.press('Escape');
  await answer(page, 'Give up');
  await expectScreen(page, 'menu');
  await expect(page.locator('.notices p')).toHaveCount(0);
  first.network.isDown = false;
  await go(page, 'h', 'history');
  await page.getByRole('radio', { name: 'Versus' }).check();
  await expect(page.locator('.games li')).toHaveText(/Ada 0–0 Bea.*Bea wins/);
  leave();
});

test('a match that ends just before the network goes still shows its result, and then the room @long', async ({
  visit,
  servers,
}) => {
  const page = await visit();
  await storeSettings(page, { lastName: 'Ada' });
  await page.goto('#/versus');
  await page.getByRole('radio', { name: 'Online' }).check();
  await go(page, 'Enter', 'room');
  const leave = await addDropper(servers.second, await page.locator('.room-code').innerText(), 'Bea', 60_000);
  await button(page, 'Ready').click();
  await expectScreen(page, 'game');
  await page.reload();
  await expect(page.locator('.playground').first()).toHaveAttribute('data-phase', 'playing');
  await page.route('**/assets/**', (route) => route.abort());
  leave();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada wins');
  await go(page, 'Escape', 'room');
  await expect(page.locator('.notices p')).toHaveCount(0);
});

test('the daily game is the same for two, and a page of another release is told to reload', async ({ visit }) => {
  const pages = [await visit('#/shared/daily'), await visit('#/shared/daily')];
  const days = [new Date().getUTCDate()];
  const seeds = await Promise.all(
    pages.map(async (page) => {
      await button(page, 'Play today’s game').click();
      await expectScreen(page, 'game');
      return page.evaluate(() => window.cellfall.game!.replay().seed);
    }),
  );
  // Unless midnight has just passed.
  if (days.includes(new Date().getUTCDate())) expect(seeds[0]).toBe(seeds[1]);

  const [old] = pages;
  await old.route('**/api/rooms', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), release: 'old' } }),
  );
  await old.goto('#/room/BCDFG');
  await nameField(old).fill('Old');
  await button(old, 'Join').click();
  await expect(old.getByRole('alert')).toContainText('another release');
  await old.unrouteAll();
  await button(old, 'Reload').click();
  await expect(old.getByRole('alert')).toContainText('There is no room with this code');
});

test('in fi, the online screens fit every size and pass axe, with eight players @long', async ({ visit, servers }) => {
  const [page, faults] = [await visit(), [] as string[]];
  const look = async (stop: string) => {
    await lookingAt(page, faults)(stop);
    faults.push(...(await violationsOf(page)).map((fault) => `${stop}: ${fault}`));
  };
  const match = { opponent: 1, wins: 1, mode: '', attackTable: 'charging' };
  await storeSettings(page, { language: 'fi', lastName: 'Maximilian Aalto', touch: 'buttons', match });
  await page.goto('#/shared/daily');
  await expect(page.getByText('kaikille samat palat')).toBeVisible();
  await look('shared');
  await go(page, 'Escape', 'menu');
  await go(page, 'b', 'versus');
  await page.getByRole('radio', { name: 'Verkossa' }).check();
  await look('online');
  await go(page, 'Enter', 'room');
  await expect(page.getByRole('radio', { name: '1', exact: true })).toBeChecked();
  const code = await page.locator('.room-code').innerText();
  const leavers = [];
  for (let seat = 1; seat < 8; seat++)
    leavers.push(await addDropper(servers.second, code, `Wilhelmiina Ko ${seat}`, seat * 200));
  await expect(page.locator('.members [data-state=ready]')).toHaveCount(7);
  await look('room');
  await go(page, 'Enter', 'game');
  await expect(page.locator('.crowd [data-out=true]').first()).toBeVisible();
  await look('eight');
  for (const leave of leavers) leave();
  await expectScreen(page, 'match-result');
  await look('result of eight');
  await go(page, 'w', 'replay');
  await page.keyboard.press('End');
  await page.locator('.crowd button').last().click();
  await expect(page.locator('.board > h2')).toHaveText('Wilhelmiina Ko 7');
  await look('replay of eight');
  expect(faults).toEqual([]);
});

withoutServer(
  'the static site offers nothing that needs a server, and says so of a link to a room',
  async ({ page }) => {
    await page.goto('#/room/BCDFG');
    await expect(page.locator('.notices')).toContainText('This needs a Cellfall server');
    await expectScreen(page, 'menu');
    for (const [key, screen] of [
      ['b', 'versus'],
      ['o', 'solo'],
      ['l', 'leaderboard'],
    ]) {
      await go(page, key, screen);
      await expect(page.locator('main')).not.toContainText(/Online|Daily|Shared/);
      await go(page, 'Escape', 'menu');
    }
  },
);

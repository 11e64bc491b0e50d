import { writeLink } from '../../src/formats/reading/link';
import { REPLAY } from '../../src/formats/replay/replay';
import { fixture } from '../support/fixtures';
import {
  button,
  cellsPlaced,
  clearLine,
  expectAllInSight,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  startGame,
  startWith,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';
import { misfitsOf } from './misfits';

async function expectAfterReload(page, screen: string) {
  await expectScreen(page, screen);
  const address = page.url();
  await page.reload();
  await expectScreen(page, screen);
  expect(page.url()).toBe(address);
}

async function back(page, screen: string) {
  await page.evaluate(() => history.back());
  await expectScreen(page, screen);
}

test('each screen has an address that a reload keeps, and Back and Forward go by them', async ({ page, site }) => {
  await openMenu(page);
  for (const [key, screen, path] of [
    ['o', 'solo', 'solo'],
    ['v', 'levels', 'levels/blocks'],
    ['g', 'levels', 'levels/pegs'],
    ['w', 'workbench', 'workbench'],
    ['l', 'leaderboard', 'records'],
    ['h', 'history', 'history'],
    ['s', 'settings', 'settings'],
  ]) {
    await go(page, key, screen);
    await expect(page).toHaveURL(`${site}#/${path}`);
    await expectAfterReload(page, screen);
    await back(page, 'menu');
    await expect(page).toHaveURL(site);
  }
  await page.goForward();
  await expectScreen(page, 'settings');
  await go(page, 'Escape', 'menu');
  await expect(page).toHaveURL(site);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('Back pauses a game, and then leaves it where it can be continued', async ({ page }) => {
  await openMenu(page);
  await go(page, 'o', 'solo');
  await startGame(page);
  const address = page.url();
  await page.keyboard.press('Space');
  await playFor(page, 20);
  await back(page, 'game');
  await expect(pauseMenu(page)).toBeVisible();
  await expect(page).toHaveURL(address);
  await back(page, 'solo');
  await back(page, 'menu');
  await button(page, 'Continue').click();
  await expect(pauseMenu(page)).toBeVisible();
  expect(cellsPlaced(await view(page))).toBe(4);
});

test('a reload returns to a game, paused, even one with no move yet, and to its name entry, result and replay', async ({
  page,
}) => {
  await startWith(page, { mode: 'marathon' });
  const { next } = await view(page);
  await expectAfterReload(page, 'game');
  await expect(pauseMenu(page)).toBeVisible();
  expect((await view(page)).next).toEqual(next);
  await page.keyboard.press('Enter');
  await clearLine(page);
  const { score } = await topOut(page);
  await expectAfterReload(page, 'name-entry');
  await page.getByRole('textbox').fill('Aino');
  await go(page, 'Enter', 'leaderboard');
  await expectAfterReload(page, 'leaderboard');
  await expect(page.locator('tbody tr:not(.vacant)')).toHaveText([new RegExp(`Aino.*${score.toLocaleString('en')}`)]);
  await go(page, 'w', 'replay');
  await expectAfterReload(page, 'replay');
  await back(page, 'leaderboard');
  await back(page, 'menu');
  await expect(button(page, 'Continue')).toHaveCount(0);
});

test('a reload returns to the editor and its test, Back closes a dialog first, and the picker keeps its place @long', async ({
  page,
}) => {
  await openMenu(page);
  await go(page, 'v', 'levels');
  await page.getByRole('radio', { name: /Bedrock/ }).click();
  await expectAfterReload(page, 'levels');
  await expect(page.getByRole('radio', { name: /Bedrock/ })).toBeChecked();
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog')).toBeVisible();
  await back(page, 'levels');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/#\/levels\/blocks$/);

  await go(page, 'e', 'editor');
  await expectAfterReload(page, 'editor');
  const name = page.getByRole('textbox', { name: 'Name' });
  await expect(name).toHaveValue('Bedrock (copy)');
  await name.fill('Mine');
  await button(page, 'Test').click();
  await expectAfterReload(page, 'game');
  await button(page, 'Back to the editor').click();
  await expect(name).toHaveValue('Mine');
  await back(page, 'levels');
  await expect(page.getByRole('radio', { name: /Mine.*Draft/ })).toBeChecked();
});

test('an address that is typed opens with the screens above it, and one that leads nowhere opens the nearest', async ({
  page,
  site,
}) => {
  for (const [path, screen, landed] of [
    ['settings', 'settings', '#/settings'],
    ['editor/pegs/gone', 'levels', '#/levels/pegs'],
    ['game/gone', 'menu', ''],
    ['result/gone', 'menu', ''],
    ['replay/%E0', 'menu', ''],
    ['levels/chess', 'menu', ''],
    ['nothing', 'menu', ''],
  ]) {
    await page.goto('about:blank');
    await page.goto(`${site}#/${path}`);
    await expectScreen(page, screen);
    await expect(page).toHaveURL(site + landed);
  }
  await page.evaluate(() => (location.hash = '#/history'));
  await expectScreen(page, 'history');
  await back(page, 'menu');
});

test('a released link opens, outlasts a reload, and has the menu above it', async ({ page, site }) => {
  await page.goto((await writeLink(site, REPLAY, fixture('formats/replay-1.json')))!);
  await expectAfterReload(page, 'replay');
  await back(page, 'menu');
});

test('a link that is opened during a game leaves no way back into it, and a game that is gone says so', async ({
  page,
  site,
}) => {
  await openMenu(page);
  await startGame(page);
  await page.evaluate(
    (link) => (location.href = link!),
    await writeLink(site, REPLAY, fixture('formats/replay-1.json')),
  );
  await expectScreen(page, 'replay');
  await expect(page).toHaveURL(/#\/replay/);
  await back(page, 'menu');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
  await page.goto(`${site}#/game/gone`);
  await expect(page.locator('.notices')).toContainText('That game has ended');
});

test('the menu fits a phone held either way, with a game to continue too', async ({ page }) => {
  await startWith(page, { mode: 'zen', language: 'fi' });
  await page.keyboard.press('Space');
  await playFor(page, 20);
  await openMenu(page);
  await expect(page.locator('.continue')).toBeVisible();
  await page.evaluate(() => document.body.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })));
  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [568, 320],
    [667, 280],
  ]) {
    await page.setViewportSize({ width, height });
    await expectAllInSight(page, '.menu button');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    expect(await misfitsOf(page, true)).toEqual([]);
  }
});

test("Solo shows the whole names of the game's own modes on a phone", async ({ page }) => {
  await openMenu(page);
  await go(page, 'o', 'solo');
  await expect(page.getByRole('radio', { name: 'Weathervane' })).toBeVisible();
  for (const width of [320, 360, 390]) {
    await page.setViewportSize({ width, height: 640 });
    const shortened = await page
      .locator('.tiles bdi')
      .evaluateAll((names) =>
        names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
      );
    expect(shortened).toEqual([]);
  }
});

test('Play starts the last mode, and in Solo the arrows change the mode at once', async ({ page }) => {
  await openMenu(page);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Classic');
  await go(page, 'o', 'solo');
  await page.keyboard.press('ArrowRight');
  await go(page, 'Escape', 'menu');
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Marathon');
  await startGame(page);
  expect(await page.evaluate(() => window.cellfall.game!.replay().mode)).toBe('marathon');
});

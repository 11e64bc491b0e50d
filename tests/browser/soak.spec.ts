import type { Page } from '@playwright/test';
import { IS_LONG } from '../support/long-run';
import { call, startServers } from '../support/servers';
import { answer, button, expectScreen, openMenu, playFor, storeSettings, topOut } from './driver';
import { expect, test } from './fixtures';
import { watchHoldings } from './holdings';
import { addDropper } from './hosted';
import { dropFiles, stripOf, wavOf } from './media';
import { rulesetWith } from './rulesets';

const ROUNDS = Number(process.env.ROUNDS ?? 200);

test.skip(!IS_LONG, 'Only `npm run soak` has the time for these.');

test.use({ viewport: { width: 640, height: 480 } });

/** Each step is a key or a button, and the screen that it leads to. */
async function go(page: Page, ...steps: string[]) {
  for (const [how, screen] of steps.map((step) => step.split(' > '))) {
    if (how.length === 1 || how === 'Escape' || how === 'Enter') await page.keyboard.press(how);
    else await button(page, how).last().dispatchEvent('click');
    await expectScreen(page, screen);
  }
}

async function dropToTheEnd(page: Page, screen: RegExp) {
  await page.evaluate(() => {
    const game = window.cellfall.game!;
    for (let drops = 0; drops < 100 && !game.isOver(); drops++) {
      game.press('hard-drop');
      game.release('hard-drop');
      game.advance(70);
    }
  });
  await expect(page.locator('html')).toHaveAttribute('data-screen', screen);
}

async function playAGame(page: Page) {
  await go(page, 'Enter > game');
  await dropToTheEnd(page, /name-entry|leaderboard/);
  await page.evaluate(() => document.querySelector<HTMLElement>('.dialog .primary')?.click());
  await expectScreen(page, 'leaderboard');
}

async function tryOnSkins(page: Page) {
  await go(page, 's > settings');
  await page.getByRole('radio', { name: 'Skins' }).check();
  await dropFiles(page, { 'tiles.png': await stripOf(page, 9, 16), 'move.wav': wavOf(0.1) });
  await answer(page, 'Use this skin');
  await expect(page.getByRole('radio', { name: 'tiles' })).toBeChecked();
  await page.getByRole('radio', { name: 'Joined' }).check();
  await page.getByRole('radio', { name: 'Handling' }).check();
  await go(page, 'Menu > menu');
}

async function goRoundAlone(page: Page) {
  await go(page, 'w > workbench', 'Menu > menu', 'o > solo', 'Escape > menu');
  await playAGame(page);
  await go(page, 'Watch > replay', 'Back > leaderboard', 'Shatter > game');
  await page.keyboard.press('Space');
  await playFor(page, 100);
  expect(await page.evaluate(() => window.held.physicsWorlds)).toBe(1);
  await go(page, 'Escape > game', 'Levels > levels', 'n > editor', 'w > level-bench', 'Back to the editor > editor');
  await go(page, 'Levels > levels', 'Menu > menu', 'h > history', 'Escape > menu', 'v > levels', 'e > editor');
  await go(page, 'Levels > levels', 'Play > game');
  await dropToTheEnd(page, /level-result/);
  await go(page, 'Levels > levels', 'Menu > menu', 'a > gallery');
  await page.locator('.item-card', { hasText: 'TKI' }).locator('.level-tile').click();
  await expectScreen(page, 'item');
  await go(page, 'Play > game');
  await expect(page.locator('.drill-tally')).toBeVisible();
  await page.evaluate(() => (location.hash = '#/workbench'));
  await button(page, 'Write a system').first().click();
  await expect(page.locator('.script-status')).toContainText('It runs');
  await button(page, 'Undo').click();
  await go(page, 'Menu > menu');
  await tryOnSkins(page);
}

async function post(page: Page) {
  await go(page, 'Post it > leaderboard');
  await answer(page, 'Post');
  await expect(page.locator('.post-game')).toContainText('You are #1');
}

async function goRoundWithOthers(page: Page, site: string) {
  await playAGame(page);
  await post(page);
  await go(page, 'See the board > shared', 'Watch > replay');
  await go(page, 'Back > shared', 'Back > leaderboard', 'Menu > menu', 'b > versus');
  await page.getByRole('radio', { name: 'A bot' }).check();
  await go(page, 'Play > game');
  await playFor(page, 1);
  await dropToTheEnd(page, /match-result/);
  await go(
    page,
    'Watch > replay',
    'Back > match-result',
    'Review: You > review',
    'Escape > match-result',
    'Back > versus',
  );
  await page.getByRole('radio', { name: 'Online' }).check();
  await go(page, 'Make a room > room');
  await expect(page.getByRole('radio', { name: '1', exact: true })).toBeChecked();
  const code = await page.locator('.room-code').innerText();
  const leavers = [await addDropper(site, code, 'Bea', 70), await addDropper(site, code, 'Cyd', 70)];
  await expect(page.locator('.members [data-state=ready]')).toHaveCount(2);
  await go(page, 'Ready > game');
  await expectScreen(page, 'match-result');
  for (const leave of leavers) leave();
  await go(page, 'Back > room', 'Leave > versus', 'Menu > menu', 'a > gallery');
  await page.locator('.item-card .level-tile', { hasText: 'Gale' }).click();
  await expectScreen(page, 'item');
  await go(page, 'Play > game');
  // In real time, since a game can't be longer than its ticket is old.
  await topOut(page);
  await expect(page.locator('html')).toHaveAttribute('data-screen', /name-entry|leaderboard/);
  await page.evaluate(() => document.querySelector<HTMLElement>('.dialog .primary')?.click());
  await post(page);
  await go(page, 'See the board > item');
  await page.evaluate(() => (location.hash = '#/shared/ladder'));
  await expectScreen(page, 'shared');
  await page.evaluate(() => (location.hash = '#/'));
  await expectScreen(page, 'menu');
}

/** Goes round with no reload. The first round fetches and makes all that lasts. */
async function expectNothingLeft(page: Page, goRound: () => Promise<void>) {
  test.setTimeout(120_000 + ROUNDS * 60_000);
  const holdings = await watchHoldings(page);
  await openMenu(page);
  const match = { opponent: 1, wins: 1, mode: '', attackTable: 'charging' };
  await storeSettings(page, { mode: 'marathon', lastName: 'Ada', match });
  const goRoundToSettings = () => goRound().then(() => go(page, 's > settings'));
  await goRoundToSettings();
  const { heapMegabytes, domNodes, listeners, ...first } = await holdings();
  expect([first.textures, first.audioNodes, first.webGlContexts]).not.toContain(0);
  expect(first.physicsWorlds).toBe(0);

  for (let round = 1; round <= ROUNDS; round++) {
    await go(page, 'Escape > menu');
    await goRoundToSettings();
    if (round % Math.ceil(ROUNDS / 20) === 0) console.log(round, JSON.stringify(await holdings()));
  }
  // The last sounds must first die away.
  const grown = async () => Object.entries(await holdings()).filter(([name, count]) => count > first[name]);
  await expect.poll(grown).toEqual([]);
  // These go up and down a little, as with the scores that were announced and with what has been compiled.
  const last = await holdings();
  expect(last.listeners).toBeLessThanOrEqual(listeners + 4);
  expect(last.domNodes).toBeLessThan(domNodes + 50);
  expect(last.heapMegabytes).toBeLessThan(heapMegabytes + 10);
}

test(`${ROUNDS} more rounds of the solo screens leave nothing behind`, ({ page }) =>
  expectNothingLeft(page, () => goRoundAlone(page)));

const withServer = test.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright asks for a pattern.
    async ({}, use) => {
      const servers = await startServers();
      await call(servers.first, 'api/gallery', {
        name: 'Gail',
        secrets: ['the secret of Gail'],
        file: rulesetWith('Gale', { name: 'wind' }),
      });
      await use(servers.first);
      await servers.stop();
    },
    { scope: 'worker' },
  ],
});

withServer(`${ROUNDS} more rounds of matches, rooms and shared boards leave nothing behind`, ({ page, site }) =>
  expectNothingLeft(page, () => goRoundWithOthers(page, site)),
);

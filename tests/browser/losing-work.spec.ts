import type { Page } from '@playwright/test';
import { fixture } from '../support/fixtures';
import {
  answer,
  button,
  chooseMode,
  clearLine,
  dropFile,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  startGame,
  store,
  storeScores,
  view,
  waitForSaves,
} from './driver';
import { expect, test } from './fixtures';
import { rulesetWith } from './rulesets';

async function restart(page: Page) {
  const before = await page.evaluateHandle(() => window.cellfall.game);
  await page.keyboard.press('r');
  await page.waitForFunction((game) => window.cellfall.game !== game, before);
}

test('a restarted game can be continued, and once another is played its score counts', async ({ page }) => {
  await storeScores(page, [{ score: 50 }]);
  await startGame(page);
  await clearLine(page);
  const { score, board } = await view(page);
  await restart(page);
  await restart(page);
  await openMenu(page);
  await button(page, 'Continue').click();
  await expect(pauseMenu(page)).toBeVisible();
  expect(await view(page)).toMatchObject({ score, board });

  await restart(page);
  await playFor(page, 1);
  await page.keyboard.press('Space');
  await playFor(page, 5);
  await restart(page);
  await page.keyboard.press('p');
  await button(page, 'Menu').click();
  await go(page, 'l', 'leaderboard');
  await expect(page.locator('td.result').first()).toHaveText(String(score));
});

test('the first key after a restart goes to the new game, however soon it comes', async ({ page }) => {
  await openMenu(page);
  await startGame(page);
  await page.evaluate(() => {
    let { game } = window.cellfall;
    const press = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP', bubbles: true }));
    const set = (next) => {
      game = next;
      void scheduler.postTask(press, { priority: 'user-blocking' });
    };
    Object.defineProperty(window.cellfall, 'game', { get: () => game, set });
  });
  await restart(page);
  await expect(pauseMenu(page)).toBeVisible();
});

test('a ranked game hides its queue in a pause, counts down after it, and can be finished; Skip names nobody', async ({
  page,
}) => {
  await openMenu(page);
  await store(page, 'settings', [[{ version: 1, value: 'Ada' }, 'lastName']]);
  await startGame(page);
  await clearLine(page);
  const preview = page.locator('.next .piece-art');
  await page.keyboard.press('p');
  await expect(preview).toBeHidden();
  await page.keyboard.press('p');
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(preview).toBeVisible();
  await page.keyboard.press('p');
  await button(page, 'Finish and see the result').click();
  await expect(page.getByRole('textbox')).toHaveValue('Ada');
  await button(page, 'Skip').click();
  await expect(page.locator('tr[aria-current] bdi')).toHaveText('Player');
});

test('saving over a ruleset asks first, and its records stay apart from those of the new rules', async ({ page }) => {
  await store(page, 'rulesets', [[rulesetWith('Flood', { name: 'score-goal', params: { goalScore: 1 } }), 'Flood']]);
  await chooseMode(page, 'Flood');
  await startGame(page);
  await page.keyboard.press('Space');
  await button(page, 'Save').click();
  await expectScreen(page, 'leaderboard');
  const time = await page.locator('td.result').first().textContent();

  await dropFile(page, 'flood.json', JSON.stringify(rulesetWith('Ebb')));
  await expect(page.getByRole('combobox').locator(':checked')).toHaveText('Ebb (not saved)');
  await page.getByRole('radio', { name: 'Save, share' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Flood');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('other rules');
  await answer(page, 'Replace');
  await expect(page.getByText('“Flood” is in Solo')).toBeVisible();

  await openMenu(page);
  await go(page, 'h', 'history');
  await page.getByRole('radio', { name: 'Flood', exact: true }).click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await page.getByRole('radio', { name: 'Flood earlier' }).click();
  await expect(page.locator('.games strong')).toHaveText([time!]);
  await openMenu(page);
  await go(page, 'l', 'leaderboard');
  await page.getByRole('radio', { name: 'Flood earlier' }).click();
  await expect(page.locator('td.result').first()).toHaveText(time!);
});

test('a continued game restarts under its own rules, though its ruleset is not saved here', async ({ page }) => {
  await openMenu(page);
  const saved = fixture('formats/unfinished-game-1.json');
  const replay = { ...saved.replay, mode: 'tuned:Gone' };
  const labels = {
    style: { ...saved.style, mode: replay.mode },
    board: { key: `${replay.mode}@0123456789abcdef`, rankedBy: 'score' },
  };
  await store(page, 'unfinished', [[{ ...saved, ...labels, replay }, saved.id]]);
  await button(page, 'Continue').click();
  await expect(pauseMenu(page)).toBeVisible();
  await restart(page);
  const restarted = await page.evaluate(() => window.cellfall.game!.replay());
  expect(restarted).toMatchObject({ mode: 'tuned:Gone', systems: replay.systems });
  expect(restarted.seed).not.toBe(replay.seed);
});

test("a player's own names are never translated", async ({ page }) => {
  await store(page, 'rulesets', [[rulesetWith('First Line'), 'First Line']]);
  const game = { ...fixture('formats/past-game-1.json'), mode: 'level:Topsoil' };
  await store(page, 'games', [[game, game.id]]);
  await store(page, 'settings', [[{ version: 1, value: 'fi' }, 'language']]);
  await go(page, 'o', 'solo');
  await expect(page.getByRole('radio', { name: 'First Line' })).toBeVisible();
  await go(page, 'Escape', 'menu');
  await go(page, 'h', 'history');
  await page.getByRole('radio', { name: 'Kentät' }).click();
  await expect(page.locator('.games')).toContainText('Topsoil');
});

test('two tabs each add a key, and both stay; a reset asks first', async ({ page, context }) => {
  const other = await context.newPage();
  const tabs = [
    [page, 'j'],
    [other, 'b'],
  ] as const;
  for (const [tab] of tabs) {
    await openMenu(tab);
    await go(tab, 's', 'settings');
    await tab.getByRole('radio', { name: 'Keyboard' }).click();
  }
  for (const [tab, key] of tabs) {
    await button(tab, 'Add to Hold').click();
    await tab.keyboard.press(key);
    await waitForSaves(tab);
  }
  const chips = other.getByRole('button', { name: /^Remove . from Hold$/ });
  await expect(chips).toHaveText(['C', 'J', 'B']);
  await button(other, 'Reset to defaults').click();
  await other.keyboard.press('Escape');
  await expect(chips).toHaveText(['C', 'J', 'B']);

  // The next key's chip moves under the pointer.
  await chips.nth(1).dblclick();
  await expect(chips).toHaveText(['C', 'B']);
});

async function openOwnLevels(page: Page) {
  await openMenu(page);
  const { saved } = fixture('formats/stored-level-1.json');
  const record = (id: string, createdAt: number) => ({
    version: 1,
    id,
    createdAt,
    saved: { ...saved, name: id },
    draft: null,
  });
  await store(page, 'levels', [
    [record('One', 1), 'One'],
    [record('Two', 2), 'Two'],
  ]);
  await go(page, 'v', 'levels');
  await page.getByRole('radio', { name: 'Two Standard' }).click();
  return page.locator('[data-origin=own] strong');
}

test('a double click duplicates a level once, and deleting asks first', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const own = await openOwnLevels(page);
  await button(page, 'Duplicate').dblclick({ delay: 60 });
  await expect(own).toHaveText(['One', 'Two', 'Two (copy)']);
  await button(page, 'Delete').dblclick({ delay: 60 });
  await expect(page.getByRole('dialog')).toContainText('Two (copy)');
  await answer(page, 'Delete');
  await expect(own).toHaveText(['One', 'Two']);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a game with soft drop only teaches that drop', async ({ page }) => {
    await openMenu(page);
    await button(page, 'Solo').tap();
    await page.getByRole('radio', { name: 'Soft only' }).tap();
    await button(page, 'Play').tap();
    await expect(page.locator('.passing')).toContainText('Drag down');
    await expect(page.locator('.passing')).not.toContainText('Flick down');
  });

  test('a double tap on Delete removes nothing', async ({ page }) => {
    const own = await openOwnLevels(page);
    const { x, y } = (await button(page, 'Delete').boundingBox())!;
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.getByRole('dialog')).toContainText('Two');
    await expect(own).toHaveText(['One', 'Two']);
  });
});

test('with storage full, the editor says that the draft is not kept, and asks before it is left', async ({ page }) => {
  await openMenu(page);
  await go(page, 'v', 'levels');
  await go(page, 'n', 'editor');
  await page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0");
  await page.keyboard.press('Space');
  await expect(page.locator('.page-head')).toContainText('Not stored');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('could not be stored');
});

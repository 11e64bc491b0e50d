import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  column,
  downloadBy,
  dropFile,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  storeSettings,
  tap,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

const match = (opponent: number, wins = 1) => ({ opponent, wins, mode: '', attackTable: 'charging' });

async function startMatch(page: Page, settings: object) {
  await storeSettings(page, settings);
  await go(page, 'b', 'versus');
  await go(page, 'Enter', 'game');
  await playFor(page, 1);
}

const holdOf = (page: Page, seat: number) => page.locator('.board').nth(seat).locator('.hold .piece-art');

test("a bot's garbage shows before it lands, and the match is kept, replayed and opened from a file", async ({
  page,
}) => {
  await startMatch(page, { match: match(10) });
  const gauge = page.getByRole('meter', { name: 'Incoming garbage' }).first();
  while ((await gauge.getAttribute('aria-valuenow')) === '0') await playFor(page, 200);
  expect((await topOut(page)).board.join('')).toContain('XXXX');
  await expect(page.locator('.banner')).toHaveText(['Game over', 'Winner']);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bot 10 wins');
  await expect(page.getByRole('row', { name: /Attack\/piece/ })).toHaveText(/0\.00\d\.\d\d/);
  await expect(page.locator('polyline')).toHaveCount(4);

  await page.reload();
  await expectScreen(page, 'match-result');
  const file = readFileSync(await downloadBy(page, 'Download'), 'utf8');
  await go(page, 'w', 'replay');
  await page.keyboard.press('End');
  await expect(page.locator('.board').last().locator('.stat').first()).toHaveText(/Attack[1-9]/);

  await openMenu(page);
  await go(page, 'h', 'history');
  await page.getByRole('radio', { name: 'Versus' }).check();
  await expect(page.locator('.games li')).toHaveText(/You 0–1 Bot 10/);
  await dropFile(page, 'match.json', file);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bot 10 wins');
});

test('the menu remembers the highest level beaten', async ({ page }) => {
  await startMatch(page, { match: match(2), beaten: 1 });
  // As a goal's system would.
  await page.evaluate(() => void (window.cellfall.game!.world.clock.status = 'won'));
  await expect(page.locator('.banner').first()).toHaveText('Winner');
  await openMenu(page);
  await go(page, 'b', 'versus');
  await expect(page.getByText('Best beaten: level 2')).toBeVisible();
});

test('two share a keyboard, each with their own keys and handling, over two rounds @long', async ({ page }) => {
  await storeSettings(page, { match: match(0, 2) });
  await go(page, 'b', 'versus');
  const [left, right] = [1, 2].map((number) => page.getByRole('region', { name: `Player ${number}` }));
  await left.getByRole('button', { name: /^Hard drop/ }).click();
  await page.keyboard.press('Space');
  await left.getByRole('button', { name: /^Hold/ }).click();
  await page.keyboard.press('l');
  await expect(right.getByRole('button', { name: /^Hold/ })).toHaveText('Q');
  await left.getByRole('textbox', { name: /^DAS/ }).fill('90');
  await button(page, 'Play').click();
  await expectScreen(page, 'game');
  await playFor(page, 1);

  const before = await column(page);
  for (const key of ['ArrowLeft', 'q', 'd']) await tap(page, key);
  await playFor(page, 20);
  expect(await column(page)).toBe(before + 1);
  await expect(holdOf(page, 1)).toHaveCount(1);
  await expect(holdOf(page, 0)).toHaveCount(0);

  await page.goBack();
  await expect(pauseMenu(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await topOut(page);
  await expect(page.getByRole('heading', { name: 'Player 2: 1 of 2 rounds' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();
  await expect(page.locator('.banner')).toHaveCount(0);
  await topOut(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Player 2 wins');
  await page.reload();
  const { rounds } = JSON.parse(readFileSync(await downloadBy(page, 'Download'), 'utf8'));
  expect(rounds[1].map(({ handling }) => handling.dasMs)).toEqual([90, 167]);
});

test('with two gamepads, each plays its own board', async ({ page }) => {
  await startMatch(page, { match: match(0) });
  await page.evaluate(async () => {
    const pads = [0, 1].map((index) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      return { id: 'Test pad', index, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0], buttons };
    });
    navigator.getGamepads = () => pads as never;
    window.dispatchEvent(new Event('gamepadconnected'));
    await new Promise(requestAnimationFrame);
    pads[1].buttons[4].pressed = true;
  });
  await expect(holdOf(page, 1)).toHaveCount(1);
  await expect(holdOf(page, 0)).toHaveCount(0);
});

test('a match is continued after a reload and from the menu, and its rematch has its rules', async ({ page }) => {
  await startMatch(page, { match: { ...match(1, 2), attackTable: 'classic' } });
  await expect(page.locator('.terms')).toContainText('Classic');
  await topOut(page);
  await expect(page.getByRole('heading', { name: 'Bot 1: 1 of 2 rounds' })).toBeVisible();
  await page.keyboard.press('p');
  await button(page, 'Resume').click();
  await expect(page.locator('.banner')).toHaveCount(0);
  await playFor(page, 1);
  await page.keyboard.press('Space');
  const { board } = await playFor(page, 100);
  await page.reload();
  await expect(pauseMenu(page)).toBeVisible();
  expect((await view(page)).board).toEqual(board);

  await storeSettings(page, { match: match(3) });
  await button(page, 'Continue').click();
  await button(page, 'Resume').click();
  await playFor(page, 1);
  await topOut(page);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bot 1 wins');
  await button(page, 'Rematch').click();
  await expect(page.locator('.terms')).toContainText('Classic');
});

test('the last presses of a hard drop on Enter do not skip the result, and P pauses for two @long', async ({
  page,
}) => {
  await startMatch(page, { match: match(0) });
  await page.keyboard.press('p');
  await expect(pauseMenu(page)).toBeVisible();
  await startMatch(page, { match: match(1), keys: { 'hard-drop': ['Enter', 'Space'] } });
  await topOut(page);
  // From within the page, so that a busy machine can't put a pause between two presses.
  const screen = await page.evaluate(async () => {
    for (let after = 0; after < 5; after += Number(document.documentElement.dataset.screen !== 'game')) {
      for (const type of ['keydown', 'keyup'])
        document.activeElement!.dispatchEvent(
          new KeyboardEvent(type, { key: 'Enter', code: 'Enter', bubbles: true, cancelable: true }),
        );
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
    return document.documentElement.dataset.screen;
  });
  expect(screen).toBe('match-result');
});

// What is owed to a player after a game, and where Back leads from there.
import {
  answer,
  button,
  clearLine,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  startGame,
  startWith,
  storeScores,
  tap,
  topOut,
  view,
  waitForSaves,
} from './driver';
import { expect, test } from './fixtures';

const rows = (page) => page.locator('.owed .continue');
const names = (page) => page.locator('tbody tr:not(.vacant) .name bdi');
const dropOne = (page) => tap(page, ' ').then(() => playFor(page, 70));

/** Waits for the new game. */
async function restart(page) {
  const before = page.url();
  await page.keyboard.press('r');
  await expect(page).not.toHaveURL(before);
  await playFor(page, 1);
}

async function leave(page) {
  await page.keyboard.press('p');
  await button(page, 'Menu').click();
}

test('the menu shows every game that can be continued', async ({ page }) => {
  await startWith(page, { mode: 'marathon' });
  await dropOne(page);
  const { board } = await view(page);
  await restart(page);
  await tap(page, 'ArrowLeft');
  await playFor(page, 5);
  await leave(page);
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'Continue').last().click();
  await expect(pauseMenu(page)).toBeVisible();
  expect((await view(page)).board).toEqual(board);
});

test('a restarted record is the one to beat, and is asked for its name, also after a reload', async ({ page }) => {
  await storeScores(page, [{ board: 'marathon', name: 'Old', score: 10 }]);
  await startWith(page, { mode: 'marathon' });
  for (let piece = 0; piece < 3; piece++) await dropOne(page);
  const { score } = await view(page);
  await restart(page);
  await expect(page.locator('.stat', { hasText: 'Best' })).toContainText(String(score));
  await dropOne(page);
  await waitForSaves(page);
  await page.reload();
  await button(page, 'Finish and see the result').click();
  await expect(page.getByRole('heading', { name: 'You took 2nd place' })).toBeVisible();
  await page.getByRole('textbox').fill('Ada');
  await page.keyboard.press('Enter');
  await expect(page.getByText('An earlier game')).toBeVisible();
  await expect(page.locator('.headline')).toHaveText(String(score));
  await page.keyboard.press('Enter');
  await expect(names(page)).toHaveText(['Ada', 'Ada', 'Old']);
});

test('a name stays owed through a reload and Back, and can be given at any time', async ({ page }) => {
  await startWith(page, { mode: 'marathon' });
  await topOut(page);
  await page.reload();
  await expectScreen(page, 'name-entry');
  await page.goBack();
  await expectScreen(page, 'leaderboard');
  await page.goBack();
  await expect(rows(page)).toHaveText([/Marathon.*1st place/]);
  await button(page, 'Skip').click();
  await expect(rows(page)).toHaveCount(0);
  await go(page, 'l', 'leaderboard');
  await button(page, 'Name it').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await page.keyboard.press('Enter');
  await expect(names(page)).toHaveText(['Bo']);
});

test('without locks, as on plain HTTP, a stale tab gives way to the later save', async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await startWith(page, { mode: 'marathon' });
  await dropOne(page);
  await page.keyboard.press('p');
  await waitForSaves(page);
  const other = await context.newPage();
  await openMenu(other);
  await button(other, 'Continue').click();
  await button(other, 'Resume').click();
  await playFor(other, 5);
  await dropOne(other);
  await other.keyboard.press('p');
  const { board } = await view(other);
  await waitForSaves(other);
  await other.close();

  await page.keyboard.press('Escape');
  await expect(page.locator('.notices')).toContainText('has gone on in another tab');
  await button(page, 'Continue').click();
  await expect(pauseMenu(page)).toBeVisible();
  expect((await view(page)).board).toEqual(board);
});

test('Back closes a dialog over the menu, and stays on the site', async ({ page }) => {
  await openMenu(page);
  await startGame(page);
  await dropOne(page);
  await leave(page);
  await button(page, 'Discard').click();
  await expect(page).toHaveURL(/dialog/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(rows(page)).toHaveCount(1);
  await page.goForward();
  await expect(page).not.toHaveURL(/dialog/);
  await button(page, 'Discard').click();
  await answer(page, 'Discard');
  await expect(rows(page)).toHaveCount(0);
  await expect(page).not.toHaveURL(/dialog/);
});

test('Back leads to the result after Play from here, whose first Space drops @long', async ({ page }) => {
  await startWith(page, { mode: 'marathon' });
  await clearLine(page);
  await page.keyboard.press('p');
  await button(page, 'Finish and see the result').click();
  await button(page, 'Skip').click();
  await button(page, 'Watch').click();
  await expectScreen(page, 'replay');
  await page.keyboard.press('Home');
  await page.keyboard.press('.');
  await go(page, 't', 'game');
  const { board } = await view(page);
  expect((await dropOne(page)).board).not.toEqual(board);
  await page.keyboard.press('p');
  await button(page, 'Finish and see the result').click();
  await expect(page.getByText('Practice is not ranked.').first()).toBeVisible();
  await page.reload();
  await expectScreen(page, 'leaderboard');
  await page.goBack();
  await expectScreen(page, 'replay');
  await page.goBack();
  await expect(page.locator('.verdict')).toContainText('New record!');
});

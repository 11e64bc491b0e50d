import { button, expectScreen, go, openMenu, playFor, tap, view, waitForSaves } from './driver';
import { expect, test } from './fixtures';
import { lookingAt } from './sizes';

test('a bot is a partner in Co-op, through an undo and a reload, and the player has the usual keys @long', async ({
  page,
}) => {
  const faults = [];
  const look = lookingAt(page, faults);
  const cells = async () => (await view(page)).board.join('').replaceAll('.', '').length;
  await openMenu(page);
  await go(page, 'o', 'solo');
  await page.getByRole('radio', { name: /^Co-op/ }).check();
  await page.getByRole('radio', { name: 'Bot 6' }).check();
  await look('partner');
  await button(page, 'Play').click();
  await expectScreen(page, 'game');
  await expect.poll(cells, { timeout: 30_000 }).toBeGreaterThanOrEqual(8);
  expect((await view(page)).board.map((row) => row.slice(0, 6)).join('')).toMatch(/^\.+$/);
  await tap(page, 'Space');
  await expect.poll(async () => (await view(page)).board.at(-1)!.slice(0, 8)).toMatch(/[^.]/);
  await button(page, 'Undo').click();
  await tap(page, 'ArrowLeft');
  await playFor(page, 100);
  await waitForSaves(page);
  await page.reload();
  await button(page, 'Resume').click();
  const before = await cells();
  await expect.poll(cells, { timeout: 30_000 }).not.toBe(before);
  expect(faults).toEqual([]);
});

test('practice in Pairs has a hint in colours', async ({ page }) => {
  await openMenu(page);
  await go(page, 'o', 'solo');
  await page.getByRole('radio', { name: /^Pairs/ }).check();
  await go(page, 'p', 'game');
  await playFor(page, 50);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice i[style*=background]')).toHaveCount(2);
  await lookingAt(page, [])('pairs-hint');
});

test('the bot tries a ruleset that has rules of its own', async ({ page }) => {
  const faults = [];
  await openMenu(page);
  await go(page, 'w', 'workbench');
  await page.getByRole('combobox', { name: 'Start from' }).selectOption({ label: 'Spin Doctor' });
  await page.getByRole('radio', { name: 'Try 100×' }).check();
  await page.getByRole('radio', { name: 'Bot', exact: true }).check();
  await page
    .getByRole('textbox', { name: /exact value/ })
    .last()
    .fill('2');
  await button(page, 'Try it 10 times').click();
  await expect(page.getByText('The bot has won none of these games.')).toBeVisible();
  await lookingAt(page, faults)('bot-trial');
  expect(faults).toEqual([]);
});

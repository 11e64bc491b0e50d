import { button, chooseMode, exactValue, expectScreen, go, openMenu, startWith, view } from './driver';
import { expect, test } from './fixtures';

test('Retro starts from a chosen level, is continued, and ends on its own board @long', async ({ page }) => {
  await openMenu(page);
  await chooseMode(page, 'Retro');
  await expect(page.locator('.guide')).not.toContainText(/Hold|Hard drop/);
  await exactValue(page, 'Starting level').fill('19');
  await page.locator('.actions .primary').click();
  await expectScreen(page, 'game');
  await expect(page.locator('.stats')).toContainText(/Level19.*Quad rate0%Since I/);
  await page.keyboard.down('ArrowDown');
  await page.waitForFunction(() => window.cellfall.game!.view().score > 0);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('p');
  const paused = await view(page);
  await openMenu(page);
  await go(page, 'c', 'game');
  expect(await view(page)).toEqual(paused);
  await page.keyboard.press('Enter');
  await expectScreen(page, 'name-entry');
  await button(page, 'Skip').click();
  await expect(page.locator('main')).toContainText('Retro · from level 19');
  await expect(page.locator('.summary')).toContainText('Longest without I');
});

test('Master turns a piece by a held key, and its result has a grade and sections', async ({ page }) => {
  await startWith(page, { mode: 'master' });
  await expect(page.locator('.stat').first()).toHaveText('Grade9');
  for (const key of ['x', 'ArrowDown']) await page.keyboard.down(key);
  await page.waitForFunction(
    () => window.cellfall.game!.view().level > 0 && window.cellfall.game!.view().active?.rotation === 1,
  );
  await page.keyboard.press('p');
  await button(page, 'Finish and see the result').click();
  await expect(page.locator('.summary')).toContainText(/Grade9.*Sections0–\d+0:0\d\.\d\d/);
  await page.keyboard.up('ArrowDown');
  await go(page, 'w', 'replay');
  await page.keyboard.press('End');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a piece is drawn in the Workbench, played, and shared by a link', async ({ page, context }) => {
  await openMenu(page);
  await go(page, 'w', 'workbench');
  await page.getByRole('radio', { name: 'Well' }).check();
  const draw = async (...squares: number[][]) => {
    for (const [x, y] of squares) await button(page, `Column ${x}, row ${y}`).click();
    await button(page, 'Add the piece').click();
  };
  await expect(button(page, 'Add the piece')).toHaveAttribute('aria-disabled', 'true');
  await draw([2, 2], [3, 2]);
  await draw([4, 5], [5, 5]);
  await expect(page.getByRole('alert')).toContainText('The piece b is a duplicate of the piece a');
  await page.getByRole('radio', { name: 'Drawn only' }).check();
  await expect.poll(async () => (await view(page)).active).toMatchObject({ piece: 'a' });
  await expect(page.locator('.next use')).toHaveCount(2);

  await page.getByRole('radio', { name: 'Save, share' }).check();
  await button(page, 'Copy link').click();
  const friend = await context.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expectScreen(friend, 'workbench');
  await expect.poll(async () => (await view(friend)).active?.cells.length).toBe(2);
});

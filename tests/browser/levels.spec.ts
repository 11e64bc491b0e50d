import { writeFumen } from '../../src/formats/fumen/fumen';
import { answer, button, dropFile, expectScreen, openMenu, playFor, tap, view, waitForSaves } from './driver';
import { expect, test } from './fixtures';

const details = (page) => page.locator('.level-details');

async function openLevels(page) {
  await openMenu(page);
  await page.keyboard.press('v');
  await expectScreen(page, 'levels');
}

async function middleOf(page, x: number, y: number) {
  const box = (await page.locator('.canvas').boundingBox())!;
  return [box.x + ((x + 0.5) * box.width) / 10, box.y + box.height - ((y + 0.5) * box.width) / 10] as const;
}

async function play(page, ...keys: string[]) {
  await expectScreen(page, 'game');
  for (const key of keys) {
    await playFor(page, 70);
    await tap(page, key);
  }
  await expectScreen(page, 'level-result');
}

test('a level is built, tried, saved, reloaded and won, and its link opens in a fresh profile @long', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLevels(page);
  await page.keyboard.press('n');
  await expect(page.locator('.easel > p')).toHaveText('It has no targets.');
  await page.keyboard.press('s');
  await expect(page.getByRole('dialog')).toContainText('no targets');
  await page.keyboard.press('Escape');

  await page.mouse.move(...(await middleOf(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, 9, 0)));
  await page.mouse.up();
  for (const key of ['2', ...Array(3).fill('ArrowLeft'), ...Array(4).fill(['Space', 'ArrowLeft']).flat(), 'Space', 'u'])
    await page.keyboard.press(key);
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Mine</b>');
  await page.getByRole('textbox', { name: 'Queue' }).fill('i');
  await button(page, 'Use 1 piece').click();
  await expect(page.locator('.easel > p')).toContainText('with no move');
  await button(page, 'Shift right').click();
  await button(page, 'Test').click();
  await expectScreen(page, 'game');
  expect((await view(page)).board).toEqual(['XXXX....XX']);
  await play(page, 'ArrowLeft', 'Space');
  await expect(page.getByRole('main').getByText('The pieces ran out')).toBeVisible();
  await button(page, 'Back to the editor').click();
  await expect(button(page, 'Undo')).toBeEnabled();

  await openLevels(page);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(/<b>Mine<\/b>.*Draft/);
  await page.keyboard.press('e');
  await button(page, 'Save').click();
  await expect(page.locator('.page-head')).toContainText('Saved');
  await button(page, 'Clear').click();
  await button(page, 'Reset').click();

  await openLevels(page);
  await page.getByRole('radio', { name: /Mine.*Yours/ }).click();
  await page.keyboard.press('Enter');
  await play(page, 'ArrowRight', 'Space');
  await expect(page.getByRole('heading')).toHaveText('You won!');
  await button(page, 'Watch').click();
  await button(page, 'Copy fumen').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^v115@/);
  await button(page, 'Back').click();
  await button(page, 'Levels').click();
  await expect(details(page)).toContainText('Best 0:0');
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(link);
  await expect(details(friend)).toContainText(/<b>Mine<\/b>Not won yet/);
  await friend.keyboard.press('Enter');
  await play(friend, 'ArrowRight', 'Space');
  await expect(friend.getByRole('heading')).toHaveText('You won!');
  await friend.context().close();
});

test('the picker goes on to the next level, and copies, renames and deletes @long', async ({ page }) => {
  await openLevels(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.stat').first()).toHaveText('Targets6');
  await play(page, 'ArrowRight', 'ArrowRight', 'Space');
  await button(page, 'Next level').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('About Turn');
  await page.keyboard.press('Escape');
  await button(page, 'Levels').click();
  await expect(page.locator('.page-head')).toContainText('1 of 24 won');

  await button(page, 'Duplicate').click();
  await expect(details(page)).toContainText('About Turn (copy)');
  await button(page, 'Rename').click();
  await page.keyboard.type('Mine\n');
  await expect(details(page).getByRole('heading')).toHaveText('Mine');
  await waitForSaves(page);
  await openLevels(page);
  await page.getByRole('radio', { name: /^Mine.*Yours/ }).click();
  await button(page, 'Delete').click();
  await answer(page, 'Delete');
  await expect(page.getByRole('radio')).toHaveCount(24);
});

test('a fumen is imported by page, and a dropped board with a slip is explained', async ({ page }) => {
  await openMenu(page);
  await dropFile(page, 'board.txt', 'My board\r\nXXXX.XXXXX\r\nXXXX.XXXX');
  await expect(page.getByRole('dialog')).toContainText('Line 3 has 9 squares');
  const pages = [writeFumen(['XXXX..XXXX']), writeFumen(['....X.....'], 'TI', 'O')!.slice(5)].join('');
  await page
    .getByRole('textbox')
    .fill(`see https://example.org/?${encodeURIComponent(pages.replace('v115', 'D115'))} ok`);
  await page.getByRole('slider', { name: 'Page' }).fill('2');
  await button(page, 'Open').click();
  await expect(page.getByRole('textbox', { name: 'Queue' })).toHaveValue('TI');
  await expect(page.getByRole('textbox', { name: 'Hold' })).toHaveValue('O');
});

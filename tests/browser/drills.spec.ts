import { writeFumen } from '../../src/formats/fumen/fumen';
import { violationsOf } from './axe';
import { button, expectScreen, go, openMenu, pauseMenu, playFor, tap, view, waitForSaves } from './driver';
import { expect, test } from './fixtures';
import { lookingAt } from './sizes';

const tally = (page) => page.locator('.drill-tally');
const waiting = (page) => expect(page.locator('.playground')).toHaveAttribute('data-phase', 'waiting');

async function press(page, ...keys: string[]) {
  for (const key of keys) {
    await tap(page, key);
    await page.waitForTimeout(90);
  }
}

async function paste(page, text: string) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a pasted setup is a drill at once, which counts its tries through a reload, and leaves no history', async ({
  page,
}) => {
  const faults = [];
  const look = lookingAt(page, faults);
  await openMenu(page);
  await paste(page, writeFumen(['IIII......'])!);
  await button(page, 'Practise as a drill').click();
  await waiting(page);
  await look('drill');
  await press(page, 'Space');
  await expect(page.locator('.banner')).toHaveText('Not in the shape');
  await waiting(page);
  await expect(tally(page)).toContainText('0 of 1');
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
  await expect(tally(page)).toContainText('1 of 2 · 50%Streak 1');
  await waiting(page);
  await expect(tally(page)).toContainText('You missed this queue before.');
  await waitForSaves(page);
  await page.reload();
  await waiting(page);
  await expect(tally(page)).toContainText('1 of 2');
  expect(await violationsOf(page)).toEqual([]);

  await page.goBack();
  await expect(pauseMenu(page)).toBeVisible();
  await page.goBack();
  await expectScreen(page, 'levels');
  await expect(page.locator('.level-details')).toContainText('1 of 2 · 50% · Best streak 1');
  await look('drills');
  await page.goForward();
  await waiting(page);
  await openMenu(page);
  await expect(page.getByText('Continue')).toHaveCount(0);
  expect(faults).toEqual([]);
});

test('a shipped drill gives a hint, and ends when no way is left', async ({ page }) => {
  const faults = [];
  await openMenu(page);
  await go(page, 'v', 'levels');
  await page.keyboard.press('d');
  await page.getByRole('radio', { name: /TKI/ }).check();
  await page.keyboard.press('Enter');
  await waiting(page);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice i')).toHaveCount(4);
  await lookingAt(page, faults)('opener');
  await page.keyboard.press('Escape');
  await button(page, 'Levels').click();
  await page.getByRole('radio', { name: /Two Rows/ }).check();
  await page.keyboard.press('Enter');
  await waiting(page);
  await press(page, 'ArrowLeft', 'ArrowLeft', 'Space');
  await expect(page.locator('.banner')).toHaveText('No way from here');
  await expect(tally(page)).toContainText('0 of 1');
  expect(faults).toEqual([]);
});

test('the editor counts a pattern, and solves its board', async ({ page, context }) => {
  const faults = [];
  const look = lookingAt(page, faults);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openMenu(page);
  await paste(page, Array(4).fill('XXXXXX....').join('\n'));
  await button(page, 'Open').click();
  const queue = page.getByRole('textbox', { name: 'Queue' });
  await queue.pressSequentially('t,[sz');
  await expect(page.getByRole('alert')).toHaveText('A [ has no ] to close it.');
  await queue.fill('T,*p4');
  await expect(page.getByText('840 queues of 5 pieces')).toBeVisible();
  await page
    .getByRole('radio', { name: /^Shape/ })
    .first()
    .check();
  await page.locator('.canvas').click();
  await look('shape-editor');
  await button(page, 'Find perfect clears').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('88.57% · 744 of 840 queues can clear 4 rows.');
  await dialog.getByRole('group', { name: 'Piece' }).getByRole('button', { name: 'Next' }).click();
  await dialog.getByText('Queues that fail: 96').click();
  await look('solver');
  expect(await violationsOf(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Copy fumen' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^v115@/);
  await dialog.getByRole('textbox').fill('*p3');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('takes 4 pieces');
  expect(faults).toEqual([]);
});

test('practice says whether a perfect clear is left', async ({ page }) => {
  await openMenu(page);
  await go(page, 'o', 'solo');
  await page.getByRole('radio', { name: /^Zen/ }).check();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  await playFor(page, 50);
  await page.keyboard.press('Escape');
  await page.getByRole('radiogroup', { name: 'Look for perfect clears' }).getByRole('radio', { name: 'On' }).check();
  await page.keyboard.press('Escape');
  await expect(page.locator('.well-note')).toContainText(/perfect clear/i);
  while ((await view(page)).board.length < 8) await press(page, 'Space');
  await expect(page.locator('.well-note')).toContainText('No perfect clear');
});

test('a four-wide trainer is built from the menus, and a rule of it turns into a script @long', async ({ page }) => {
  const faults = [];
  await openMenu(page);
  await go(page, 'w', 'workbench');
  const recipe = async (name) => {
    await button(page, 'Add a rule').click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
  };
  async function drawWalls() {
    await button(page, 'Clear').click({ force: true });
    const canvas = page.locator('.board-field .canvas');
    for (const x of [0, 1, 2, 7, 8, 9]) {
      const { width, height } = (await canvas.boundingBox())!;
      await canvas.click({ position: { x: ((x + 0.5) * width) / 10, y: height - width / 20 } });
    }
    for (let count = 0; count < 5; count++) await button(page, 'Repeat the top row').click();
  }
  await recipe(/A board to start on/);
  await drawWalls();
  await expect.poll(async () => (await view(page)).board).toEqual(Array(6).fill('XXX....XXX'));
  await recipe(/Keep the best/);
  await page.locator('.add-action').click();
  await page.getByRole('combobox', { name: 'Action' }).last().selectOption('add-board');
  await drawWalls();
  await page.getByRole('textbox', { name: 'Rename best combo' }).fill('record');
  await page.keyboard.press('Tab');
  await expect(page.locator('[data-system=best] .about')).toContainText(
    'raise record to (combo) if it is less, show record, add the cells of a board of 6 rows',
  );
  await lookingAt(page, faults)('board-rule');
  await button(page, 'Turn into a script').click();
  await expect(page.locator('.cm-content')).toContainText('export default defineSystem');
  await expect(page.locator('[data-system=best] .tag')).toHaveText('script');
  await page.locator('[data-system=best] .system-name').click();
  await expect(page.locator('.own-first button')).toHaveText([/lay a board/, /^best: /]);
  await lookingAt(page, faults)('rule-as-script');
  expect(faults).toEqual([]);
});

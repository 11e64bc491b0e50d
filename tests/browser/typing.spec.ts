import {
  button,
  chooseMode,
  clearLine,
  dropFile,
  exactValue,
  expectScreen,
  go,
  openMenu,
  playFor,
  row,
  startGame,
  storeSettings,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

test('a refused value is shown, and stops the click that would have gone on without it', async ({ page }) => {
  await openMenu(page);
  await chooseMode(page, 'Marathon');
  await exactValue(page, 'Starting level').fill('25');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('“25” was not used');
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await exactValue(page, 'DAS').fill('900');
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert')).toContainText('“900” was not used');
  await button(page, 'Menu').click();

  await button(page, 'Solo').click();
  await exactValue(page, 'Starting level').fill('12');
  await button(page, 'Play').click();
  await expectScreen(page, 'game');
  expect((await view(page)).level).toBe(12);
});

test('a typed radius goes to the peg that it was typed for', async ({ page }) => {
  await openMenu(page);
  const items = [3, 9].map((x) => ({ kind: 'blue', x, y: 8, radius: 0.25 }));
  await dropFile(page, 'pegs.json', JSON.stringify({ format: 'cellfall-level', version: 1, game: 'pegs', items }));
  await expectScreen(page, 'levels');
  await go(page, 'e', 'editor');
  await page.keyboard.press('2');
  const canvas = page.getByRole('application');
  const { width, height } = (await canvas.boundingBox())!;
  const clickAt = (x: number) => canvas.click({ position: { x: (width * x) / 12, y: height / 2 } });
  const radius = exactValue(page, 'Radius');

  await clickAt(3);
  await radius.fill('0.5');
  await clickAt(9);
  await expect(radius).toHaveValue('0.25');
  await radius.fill('0.4');
  await clickAt(6);
  await clickAt(3);
  await expect(radius).toHaveValue('0.5');
  await clickAt(9);
  await expect(radius).toHaveValue('0.4');
});

test('the block editor keeps what was typed, and undoes it from any box and layout', async ({ page }) => {
  await openMenu(page);
  await go(page, 'v', 'levels');
  await go(page, 'n', 'editor');
  const [pieces, queue] = [exactValue(page, 'Pieces'), page.getByRole('textbox', { name: 'Queue' })];
  await pieces.fill('30');
  await queue.click();
  await page.keyboard.type('tio');
  await expect(pieces).toHaveValue('30');
  await page.keyboard.press('Control+z');
  await expect(queue).toHaveValue('');
  await queue.dispatchEvent('keydown', { key: 'н', code: 'KeyY', ctrlKey: true });
  await expect(queue).toHaveValue('TIO');
  await button(page, 'Use 3 pieces').click();
  await expect(pieces).toHaveValue('3');

  await page.getByRole('radio', { name: 'Beat the score' }).click();
  await exactValue(page, 'Target score').fill('2,000');
  await button(page, 'Levels').click();
  await expect(page.locator('.level-details')).toContainText('Score 2,000');
  await openMenu(page);
  await go(page, 'v', 'levels');
  await go(page, 'e', 'editor');
  await expect(button(page, 'Reset')).toHaveAttribute('aria-disabled', 'true');
});

test('the Workbench undoes one edit at a time, the well with it, and marks a trial that is out of date', async ({
  page,
}) => {
  await openMenu(page);
  await go(page, 'w', 'workbench');
  await button(page, 'lock').click();
  const delay = exactValue(page, 'lockDelayMs');
  for (const value of ['1000', '30000']) {
    await delay.fill(value);
    await button(page, 'Restart').click();
  }
  await button(page, 'Undo').click();
  await expect(delay).toHaveValue('1000');

  await page.getByRole('combobox').selectOption('dig');
  await expect.poll(async () => (await view(page)).board.length).toBe(10);
  await button(page, 'Undo').click();
  await expect.poll(async () => (await view(page)).board).toEqual([]);

  await page.locator('[data-system=deal]').scrollIntoViewIfNeeded();
  const grip = (await page.locator('[data-system=deal] .grip').boundingBox())!;
  await page.mouse.move(grip.x + 5, grip.y + 5);
  await page.mouse.down();
  await page.mouse.move(grip.x + 5, grip.y + 45, { steps: 5 });
  await page.mouse.up();
  await expect(page.getByRole('application')).toBeFocused();

  await page.getByRole('radio', { name: 'Save, share' }).click();
  await page.getByRole('textbox', { name: 'Description' }).press('Escape');
  await page.getByRole('radio', { name: 'Try 100×' }).click();
  await exactValue(page, 'Cap').fill('1');
  await button(page, 'Try it 100 times').click();
  await expect(page.getByText('Survival time')).toBeVisible();
  await expect(page.getByText('has changed since')).toBeHidden();
  await exactValue(page, 'Pace').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByText('has changed since')).toBeVisible();
});

test('a name that is typed straight after mashing keeps the letters that play the game', async ({ page }) => {
  await openMenu(page);
  await startGame(page);
  await clearLine(page);
  await topOut(page);
  while (!(await page.getByRole('textbox').isVisible())) await page.keyboard.press('Space');
  await page.keyboard.type('Carla');
  await expect(page.getByRole('textbox')).toHaveValue(/^ *Carla$/);
});

test('a key that went down under Command is not held in the next game', async ({ page }) => {
  await storeSettings(page, { mode: 'sprint' });
  // As macOS does, the arrow's key-up is left out.
  for (const [type, code] of [
    ['keydown', 'MetaLeft'],
    ['keydown', 'ArrowDown'],
    ['keyup', 'MetaLeft'],
  ])
    await page.dispatchEvent('body', type, { code, key: code.replace('Left', ''), metaKey: type === 'keydown' });
  await startGame(page);
  expect((await playFor(page, 300)).score).toBe(0);
  expect(await row(page)).toBeGreaterThan(16);
});

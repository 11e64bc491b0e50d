import {
  button,
  chooseMode,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  startGame,
  startWith,
  tap,
  tapPad,
  view,
  waitForSaves,
} from './driver';
import { expect, test } from './fixtures';
import { lookingAt } from './sizes';

const corners = async (page) => (await playFor(page, 30)).actives.map((active) => active!.cells[0][0]);

async function dropSome(page, count, waitMs) {
  for (let piece = 0; piece < count; piece++) {
    for (let step = 0; step < (piece * 5) % 8; step++) await tap(page, piece % 2 ? 'ArrowLeft' : 'ArrowRight');
    await tap(page, ' ');
    await playFor(page, waitMs);
  }
}

test('in Co-op each of three has their own keys, number and trays, also after a reload @long', async ({ page }) => {
  const faults = [];
  await openMenu(page);
  await chooseMode(page, 'Co-op');
  await page.getByRole('radiogroup', { name: 'Players' }).getByRole('radio', { name: '3' }).check();
  await page.getByRole('radiogroup', { name: 'Whose keys' }).getByRole('radio', { name: '3' }).check();
  await page.getByRole('button', { name: /^Move left/ }).click();
  await page.keyboard.press('b');
  await lookingAt(page, faults)('solo');
  await button(page, 'Play').click();
  await expectScreen(page, 'game');
  const before = await corners(page);
  // Falling pieces block each other, so none comes more than a square nearer to the next.
  for (const key of ['a', 'ArrowLeft', 'ArrowLeft', 'b', 'b', 'b']) await tap(page, key);
  expect(await corners(page)).toEqual([before[0] - 1, before[1] - 2, before[2] - 3]);
  for (const key of ['w', 'l', '8']) await tap(page, key);
  await playFor(page, 30);
  await expect(page.getByRole('group', { name: 'Player 2' }).locator('.held svg')).toBeVisible();
  await expect(page.locator('.tags b')).toHaveCount(6);
  await lookingAt(page, faults)('co-op');
  expect(faults).toEqual([]);

  await tap(page, 'r');
  await expect(pauseMenu(page)).toBeVisible();
  const paused = await view(page);
  await waitForSaves(page);
  await page.reload();
  await expect(pauseMenu(page)).toBeVisible();
  expect((await view(page)).actives).toEqual(paused.actives);
  await page.keyboard.press('Escape');
  const resumed = await corners(page);
  await tap(page, 'b');
  expect((await corners(page))[2]).toBe(resumed[2] - 1);
});

test('in Co-op a single gamepad is the last player’s', async ({ page }) => {
  await startWith(page, { mode: 'co-op' });
  const before = await corners(page);
  await tapPad(page, 14);
  const after = await corners(page);
  expect([after[0] === before[0], after[1] < before[1]]).toEqual([true, true]);
});

for (const [mode, count, waitMs, patterns] of [
  ['sand', 24, 150, false],
  ['sand', 10, 150, true],
  ['pairs', 8, 400, true],
  ['tuned:Big', 3, 70, false],
] as const) {
  test(`${mode}${patterns ? ' with patterns' : ''} fits every screen, is continued, and has a result ${mode === 'sand' && !patterns ? '' : '@long'}`, async ({
    page,
  }) => {
    const faults = [];
    await startWith(page, { mode, patterns });
    await dropSome(page, count, waitMs);
    await lookingAt(page, faults)(`${mode} ${patterns}`);
    expect(faults).toEqual([]);
    const [canvasPx, across] = await page.evaluate(() => [
      document.querySelector('canvas')!.width,
      window.cellfall.game!.replay().well.width,
    ]);
    expect(canvasPx % across).toBe(0);

    await page.keyboard.press('Escape');
    const paused = await view(page);
    await openMenu(page);
    await go(page, 'c', 'game');
    expect((await view(page)).board).toEqual(paused.board);
    await page.keyboard.press('Escape');
    await playFor(page, 1);
    await page.keyboard.press('Escape');
    await button(page, 'Finish and see the result').click();
    await expect(page.locator('html')).toHaveAttribute('data-screen', /leaderboard|name-entry/);
  });
}

test('a puzzle of chains is won, and its copy is edited in colours', async ({ page }) => {
  await openMenu(page);
  await go(page, 'v', 'levels');
  await page.getByRole('radio', { name: 'Two Steps' }).check();
  await startGame(page);
  for (const key of ['ArrowLeft', 'ArrowLeft', ' ']) await tap(page, key);
  await expect(page.getByText('Chain ×2')).toBeVisible();
  await expectScreen(page, 'level-result');
  await go(page, 'Escape', 'levels');
  await page.getByRole('radio', { name: 'Two Steps' }).check();
  await go(page, 'e', 'editor');
  await page.getByRole('radio', { name: 'Purple' }).check();
  await page.getByLabel('Queue').pressSequentially('P');
  await expect(page.getByRole('alert')).toContainText('Write each as rg');
  await page.getByLabel('Queue').fill('RY, pb');
  await button(page, 'Use 2 pieces').click();
  const faults = [];
  await lookingAt(page, faults)('editor');
  expect(faults).toEqual([]);
  await button(page, 'Test').click();
  await expectScreen(page, 'game');
  expect(await playFor(page, 1)).toMatchObject({ active: { piece: 'ry' }, next: ['pb'] });
});

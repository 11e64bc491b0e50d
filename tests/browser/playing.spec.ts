import { cellsPlaced, column, expectScreen, openMenu, pauseMenu, playFor, startGame, view } from './driver';
import { expect, test } from './fixtures';

test.beforeEach(async ({ page }) => {
  await openMenu(page);
  await startGame(page);
});

test('the keys turn, shift with a repeat, and drop', async ({ page }) => {
  const rotations: number[] = [];
  for (const key of ['ArrowUp', 'x', 'z']) {
    await page.keyboard.press(key);
    rotations.push((await playFor(page, 2)).active!.rotation);
  }
  expect(rotations).toEqual([1, 2, 1]);

  await page.keyboard.down('ArrowLeft');
  await playFor(page, 400);
  await page.keyboard.up('ArrowLeft');
  expect(await column(page)).toBe(0);

  await page.keyboard.down('ArrowDown');
  const { active, board } = await playFor(page, 500);
  await page.keyboard.up('ArrowDown');
  expect(board.length > 0 || active!.cells[0][1] <= 9).toBe(true);
});

test('a key that the system repeats drops one piece', async ({ page }) => {
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down('Space');
    await playFor(page, 100);
  }
  expect(cellsPlaced(await view(page))).toBe(4);
});

test('P and Escape pause, and the pause menu resumes, restarts and leaves', async ({ page }) => {
  await page.keyboard.press('Space');
  await page.keyboard.press('p');
  await expect(pauseMenu(page)).toBeVisible();
  const paused = await view(page);
  await page.waitForTimeout(200);
  expect(await view(page)).toEqual(paused);
  await page.keyboard.press('Enter');
  await expect(pauseMenu(page)).toBeHidden();
  expect(cellsPlaced(await playFor(page, 10))).toBe(4);

  await page.keyboard.press('r');
  await expect.poll(async () => (await view(page)).board).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectScreen(page, 'menu');
});

for (const [how, leave] of [
  ['the window loses focus', "window.dispatchEvent(new Event('blur'))"],
  [
    'the tab hides',
    "Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))",
  ],
]) {
  test(`a held key is released when ${how}`, async ({ page }) => {
    await page.keyboard.down('ArrowLeft');
    await playFor(page, 400);
    await page.evaluate(leave);
    await expect(pauseMenu(page)).toBeVisible();
    await page.keyboard.press('p');
    await playFor(page, 1);
    // A key that was still held would carry the next piece to the wall.
    await page.keyboard.press('Space');
    await playFor(page, 400);
    const spawned = await column(page);
    expect(spawned).toBeGreaterThanOrEqual(3);

    await page.keyboard.up('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await playFor(page, 2);
    expect(await column(page)).toBeLessThan(spawned);
  });
}

test('a 40 ms tap inside a 300 ms stall moves one cell', async ({ page }) => {
  const before = await column(page);
  await page.evaluate(() => {
    const startMs = performance.now();
    while (performance.now() < startMs + 300);
    for (const [type, afterMs] of [
      ['keydown', 50],
      ['keyup', 90],
    ] as const) {
      const event = new KeyboardEvent(type, { code: 'ArrowLeft' });
      window.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: startMs + afterMs }));
    }
  });
  await playFor(page, 300);
  expect(await column(page)).toBe(before - 1);
});

test('a stall of over a second pauses the game', async ({ page }) => {
  const timeMs = await page.evaluate(() => {
    for (const startMs = performance.now(); performance.now() < startMs + 1200;);
    return window.cellfall.game!.view().timeMs;
  });
  await expect(pauseMenu(page)).toContainText('stalled');
  expect((await view(page)).timeMs - timeMs).toBeLessThanOrEqual(1);
});

test('a soft drop that is still held does not work the pause menu', async ({ page }) => {
  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('p');
  await expect(pauseMenu(page)).toBeVisible();
  await page.keyboard.down('ArrowDown');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
});

import type { Page } from '@playwright/test';
import { cellsPlaced, column, expectScreen, openMenu, pauseMenu, playFor, view } from './driver';
import { expect, test } from './fixtures';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Each press lasts from one frame to the next. */
async function push(page: Page, ...names: (keyof typeof BUTTONS)[]) {
  await page.evaluate(
    async (indexes) => {
      for (const index of indexes) {
        for (const pressed of [true, false]) {
          navigator.getGamepads()[0]!.buttons[index].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }
    },
    names.map((name) => BUTTONS[name]),
  );
}

const tilt = (page: Page, x: number) => page.evaluate((x) => void (navigator.getGamepads()[0]!.axes[0] = x), x);

test.beforeEach(async ({ page }) => {
  await openMenu(page);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = {
      id: 'Test pad',
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: 0,
      axes: [0, 0, 0, 0],
      buttons,
    };
    // The page is ready for it once it has asked.
    return new Promise<void>((resolve) => {
      navigator.getGamepads = () => (resolve(), [pad as never, null]);
      window.dispatchEvent(new Event('gamepadconnected'));
    });
  });
});

test('a gamepad alone chooses a mode, plays, pauses and gets through the result', async ({ page }) => {
  await push(page, 'Down', 'A');
  await expectScreen(page, 'solo');
  await push(page, 'Right');
  await expect(page.getByRole('radio', { name: 'Marathon' })).toBeChecked();
  await expect(page.locator('.guide')).toContainText('D-pad ↑');
  await push(page, 'A');
  await expectScreen(page, 'game');

  const [before, { active }] = [await column(page), await playFor(page, 1)];
  await tilt(page, -0.3);
  await playFor(page, 100);
  expect(await column(page)).toBe(before);
  await tilt(page, -0.9);
  await playFor(page, 450);
  expect(await column(page)).toBe(0);
  await tilt(page, 0);

  await push(page, 'LB', 'B', 'Y');
  expect(await playFor(page, 2)).toMatchObject({ hold: active!.piece, active: { rotation: 3 } });
  await push(page, 'Start');
  await expect(pauseMenu(page)).toBeVisible();
  await push(page, 'A');
  await expect(pauseMenu(page)).toBeHidden();
  expect((await playFor(page, 2)).active!.rotation).toBe(3);

  do await push(page, 'Up');
  while ((await playFor(page, 70)).status === 'playing');
  await expectScreen(page, 'name-entry');
  await push(page, 'Up', 'A');
  await expect(page.getByRole('dialog', { name: 'Your name' })).toBeVisible();
  await push(page, 'Right', 'A', 'Down', 'Left', 'A', 'Start');
  await expect(page.getByRole('textbox')).toHaveValue('Bi');
  await push(page, 'Start');
  await expect(page.locator('tr[aria-current] bdi')).toHaveText('Bi');
  await push(page, 'B');
  await expectScreen(page, 'menu');
});

test('a button is rebound from the gamepad, and unplugging pauses', async ({ page }) => {
  await push(page, 'Down', 'Down', 'Right', 'A');
  await expectScreen(page, 'settings');
  await push(page, 'Down', 'Right', 'Right', 'Down', 'Right');
  await expect(page.getByText('Connected: Test pad')).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Dead zone' })).not.toHaveValue('40');
  await push(page, ...Array(7).fill('Down'), 'Right', 'A');
  await expect(page.getByRole('dialog', { name: 'Hard drop' })).toBeVisible();
  await push(page, 'X');
  await expect(page.getByRole('alert')).toContainText('already used for “Hint”');
  await push(page, 'A');
  await expect(page.getByRole('button', { name: 'Remove X from Hard drop' })).toBeVisible();

  await push(page, 'B');
  await expectScreen(page, 'menu');
  await push(page, 'Start');
  await expectScreen(page, 'game');
  await push(page, 'X');
  expect(cellsPlaced(await playFor(page, 2))).toBe(4);

  await page.evaluate(() => void (navigator.getGamepads = () => [null]));
  await expect(pauseMenu(page)).toContainText('unplugged');
  expect((await view(page)).status).toBe('playing');
});

import type { Page } from '@playwright/test';
import {
  cellsPlaced,
  column,
  expectAllInSight,
  expectScreen,
  openMenu,
  pauseMenu,
  playFor,
  row,
  storeSettings,
  view,
} from './driver';
import { expect, test } from './fixtures';

type Finger = { id: number; x: number; y: number };

/** Real touch input. Each event says when it happened, so a slow machine can't turn a flick into a drag. */
async function touchScreen(page: Page) {
  const browser = await page.context().newCDPSession(page);
  const send = (type, touchPoints: Finger[], atMs = Date.now()) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: atMs / 1000 });
  const well = (await page.locator('canvas').boundingBox())!;
  const step = Math.max(well.width / 10, 22);
  return {
    send,
    async stroke(dx: number, dy: number, ms: number, fromX = well.x + well.width / 2) {
      const startMs = Date.now() - ms;
      const at = (share: number) => [
        { id: 0, x: fromX + dx * step * share, y: well.y + well.height / 2 + dy * step * share },
      ];
      await send('touchStart', at(0), startMs);
      if (dx || dy) for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', at(share), startMs + ms * share);
      await send('touchEnd', [], startMs + ms);
      // Past the bounce guard, by the times that the next stroke will claim.
      return playFor(page, 70);
    },
  };
}

async function startByTouch(page: Page, mode: string) {
  await page.getByRole('button', { name: 'Solo' }).tap();
  await page.getByRole('radio', { name: mode }).tap();
  await page.getByRole('button', { name: 'Play' }).tap();
  await expectScreen(page, 'game');
  await playFor(page, 1);
  return touchScreen(page);
}

const scrollAndZoom = (page: Page) => page.evaluate(() => [scrollX, scrollY, visualViewport!.scale]);

for (const [held, width, height] of [
  ['upright', 390, 844],
  ['on its side', 844, 390],
] as const) {
  test.describe(`a phone held ${held}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test(`plays a whole game by gestures ${width > height ? '@long' : ''}`, async ({ page }) => {
      await openMenu(page);
      await page.getByRole('button', { name: 'Solo' }).tap();
      await expect(page.getByText('Flick down')).toBeAttached();
      await openMenu(page);
      const { stroke, send } = await startByTouch(page, 'Marathon');
      await expect(page.locator('.passing')).toContainText('Flick down');
      const [startColumn, { active }] = [await column(page), await view(page)];
      await stroke(-2, 0, 300);
      expect(await column(page)).toBe(startColumn - 2);
      expect((await stroke(0, 0, 50)).active!.rotation).toBe(1);
      expect((await stroke(0, 0, 50, 30)).active!.rotation).toBe(0);
      const startRow = await row(page);
      expect((await stroke(0, 4.4, 900)).score).toBe(4);
      expect(await row(page)).toBeLessThanOrEqual(startRow - 4);
      expect((await stroke(0, -4, 60)).hold).toBe(active!.piece);
      expect(cellsPlaced(await stroke(0, 5, 60))).toBe(4);

      // Two fingers that pinch outwards.
      for (const [type, apart] of [
        ['touchStart', 20],
        ['touchMove', 60],
        ['touchMove', 120],
      ] as const) {
        await send(
          type,
          [-1, 1].map((side) => ({ id: side + 1, x: width / 2 + side * apart, y: height / 2 })),
        );
      }
      await send('touchEnd', []);
      expect(await scrollAndZoom(page)).toEqual([0, 0, 1]);

      await page.getByRole('button', { name: 'Pause' }).tap();
      await pauseMenu(page).getByRole('button', { name: 'Resume' }).tap();
      while ((await stroke(0, 5, 60)).status === 'playing');
      await expectScreen(page, 'name-entry');
      await page.getByRole('button', { name: 'Save' }).tap();
      await page.getByRole('button', { name: 'Menu' }).tap();
      await expectScreen(page, 'menu');
    });

    test('plays by on-screen buttons, with two fingers at once', async ({ page }) => {
      await storeSettings(page, { touch: 'buttons' });
      const { send } = await startByTouch(page, 'Marathon');
      await expectAllInSight(page, 'canvas, .stat:visible, .tray, .pause-button, .thumb button');
      const finger = async (id: number, name: string) => {
        const box = (await page.getByRole('button', { name }).boundingBox())!;
        return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
      };
      const [left, right, turn] = [
        await finger(0, 'Move left'),
        await finger(0, 'Move right'),
        await finger(1, 'Turn clockwise'),
      ];

      await send('touchStart', [left]);
      await send('touchStart', [left, turn]);
      expect((await playFor(page, 450)).active!.rotation).toBe(1);
      expect(await column(page)).toBe(0);
      await send('touchMove', [right, turn]);
      expect((await playFor(page, 600)).active!.cells.some(([x]) => x === 9)).toBe(true);
      await send('touchEnd', []);

      await page.getByRole('button', { name: 'Hard drop' }).tap();
      expect(cellsPlaced(await playFor(page, 300))).toBe(4);
      expect(await column(page)).toBeLessThanOrEqual(4);
      expect(await scrollAndZoom(page)).toEqual([0, 0, 1]);
    });
  });
}

test.describe('a phone in a mode with no hard drop', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('drops one piece by a flick, and no more', async ({ page }) => {
    await openMenu(page);
    const { stroke } = await startByTouch(page, 'Master');
    await stroke(0, 5, 60);
    expect(cellsPlaced(await playFor(page, 2000))).toBe(4);
    expect(await row(page)).toBeGreaterThan(14);
  });
});

test.describe('a phone with a keyboard', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('keeps its buttons still under the first tap after a key', async ({ page }) => {
    await openMenu(page);
    await page.keyboard.press('ArrowDown');
    await page.evaluate(() =>
      addEventListener('pointerup', () => (document.body.dataset.whenLifted = document.documentElement.dataset.device)),
    );
    await page.getByRole('button', { name: 'Settings' }).tap();
    await expectScreen(page, 'settings');
    await expect(page.locator('[data-device=touch] [data-when-lifted=keyboard]')).toBeAttached();
  });
});

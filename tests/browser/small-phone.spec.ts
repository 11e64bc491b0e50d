import { fixture } from '../support/fixtures';
import { button, dropFile, exactValue, expectScreen, go, openMenu } from './driver';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function drag(page, from, dx, dy) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [from]);
  for (let step = 1; step <= 8; step++)
    await touch('touchMove', [{ x: from.x + (dx * step) / 8, y: from.y + (dy * step) / 8 }]);
  await page.waitForTimeout(150);
  await touch('touchEnd', []);
}

test('scrolling over a slider leaves its number, and sliding changes it', async ({ page }) => {
  await openMenu(page);
  await go(page, 'v', 'levels');
  await go(page, 'n', 'editor');
  const slider = page.getByRole('slider', { name: 'Pieces' });
  const nearItsEnd = async () => {
    await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + width * 0.9, y: y + height / 2 };
  };
  const [from, scrolled] = [await nearItsEnd(), await page.evaluate(() => scrollY)];
  await drag(page, from, 2, 120);
  expect(await page.evaluate(() => scrollY)).toBeLessThan(scrolled);
  await expect(exactValue(page, 'Pieces')).toHaveValue('20');
  await drag(page, await nearItsEnd(), -40, 0);
  await expect(exactValue(page, 'Pieces')).toHaveValue(/^[5-8]\d$/);
});

test('the first tap after a key press chooses', async ({ page }) => {
  await openMenu(page);
  await go(page, 'o', 'solo');
  await page.getByRole('radio', { name: 'Sprint' }).tap();
  await expect(page.locator('.options h2')).toHaveText('Sprint');
});

test('a system is moved up with its arrow still under the finger', async ({ page }) => {
  await openMenu(page);
  await button(page, 'Workbench').tap();
  const up = button(page, 'Move speed up');
  await up.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  for (let time = 0; time < 3; time++) {
    const { x, y } = await up.boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await page.waitForTimeout(450);
    await expect(up).toBeInViewport();
  }
});

test('no mode in Records is hidden, and no name in Solo is cut when sideways', async ({ page }) => {
  await openMenu(page);
  await go(page, 'l', 'leaderboard');
  await expect(page.getByRole('radio', { name: 'Weathervane' })).toBeAttached();
  expect(await page.locator('.tabs .segments').evaluate((tabs) => tabs.scrollHeight - tabs.clientHeight)).toBe(0);
  await page.setViewportSize({ width: 640, height: 360 });
  await go(page, 'Escape', 'menu');
  await go(page, 'o', 'solo');
  expect(
    await page
      .locator('.tiles bdi')
      .evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)),
  ).toEqual([]);
});

for (const [file, game] of [
  ['level', '.well'],
  ['peg-level', '.peg-board'],
])
  test(`the longest hint of a ${file} is in sight, and covers nothing`, async ({ page }) => {
    await openMenu(page);
    await dropFile(
      page,
      'level.json',
      JSON.stringify({ ...fixture(`formats/${file}-1.json`), hint: 'Mind the gap. '.repeat(21) }),
    );
    await expectScreen(page, 'levels');
    await button(page, 'Play').tap();
    const hint = page.locator('.playground .level-hint:visible');
    await expect(hint).toBeInViewport({ ratio: 1 });
    const [above, below] = [await hint.boundingBox(), await page.locator(game).boundingBox()];
    expect([above.y + above.height <= below.y, below.y + below.height <= 640]).toEqual([true, true]);
  });

import { readFileSync } from 'node:fs';
import {
  brightShare,
  expectScreen,
  openMenu,
  pauseMenu,
  playFor,
  startGame,
  storeSettings,
  expectAllInSight,
  view,
} from './driver';
import { expect, test } from './fixtures';

/** Two pieces cover 8 of the 230 squares. A blank picture has none. */
const TWO_PIECES = 0.02;

async function dropOne(page) {
  await startGame(page);
  await page.keyboard.press('Space');
  await playFor(page, 300);
}

test('the menu shows and answers before Pixi has loaded', async ({ page }) => {
  const html = readFileSync('dist/site/index.html', 'utf8');
  let letThrough!: () => void;
  const gate = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/*.js', async (route) => {
    if (!html.includes(route.request().url().split('/').at(-1)!)) await gate;
    await route.continue();
  });

  await openMenu(page);
  await expect(page.getByRole('img', { name: 'Cellfall' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Loading…' })).toBeVisible();
  letThrough();
  await expectScreen(page, 'game');
});

test('the page has a strict content security policy', async ({ page }) => {
  await openMenu(page);
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  // That one lets Pegs compile its physics, and allows no eval of scripts.
  expect(policy!.match(/'\S*unsafe\S*'|\*|http|data:/g)).toEqual(["'wasm-unsafe-eval'"]);
});

for (const comesBack of [true, false]) {
  test(`a lost WebGL context that ${comesBack ? 'comes back' : 'stays lost'} pauses, and the game goes on`, async ({
    page,
  }) => {
    await openMenu(page);
    await dropOne(page);
    const { board } = await view(page);
    const context = await page.evaluateHandle(() =>
      document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
    await context.evaluate((extension) => extension.loseContext());
    await expect(pauseMenu(page)).toContainText('graphics');
    if (comesBack) await context.evaluate((extension) => extension.restoreContext());

    await expect
      .poll(() => page.evaluate(() => document.querySelector('canvas')!.getContext('webgl2')!.isContextLost()))
      .toBe(false);
    await page.keyboard.press('Enter');
    expect((await playFor(page, 100)).board).toEqual(board);
    expect(await brightShare(page)).toBeGreaterThan(TWO_PIECES);
  });
}

test('without WebGL the game is drawn on a plain canvas', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      return type.includes('webgl') ? null : getContext.call(this, type, ...rest);
    };
  });
  await openMenu(page);
  await dropOne(page);
  expect(await page.evaluate(() => document.querySelector('canvas')!.getContext('2d') !== null)).toBe(true);
  expect(await brightShare(page)).toBeGreaterThan(TWO_PIECES);
});

for (const [width, height, deviceScaleFactor, tag = ''] of [
  [1280, 800, 1.25],
  [390, 844, 3, '@long'],
  [844, 390, 2, '@long'],
]) {
  test.describe(`at ${width} × ${height} and a pixel ratio of ${deviceScaleFactor} ${tag}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('the game fits the screen, with one canvas pixel to a device pixel', async ({ page }) => {
      for (const mode of ['classic', 'marathon']) {
        await storeSettings(page, { mode });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await startGame(page);
        await expectAllInSight(page, 'canvas, .stat:visible, .meter, .tray, .pause-button');
      }
      const canvas = page.locator('canvas');
      const box = (await canvas.boundingBox())!;
      expect(box.width * deviceScaleFactor).toBeCloseTo(Number(await canvas.getAttribute('width')), 0);
      expect(box.height).toBeGreaterThan(height * 0.7);
    });
  });
}

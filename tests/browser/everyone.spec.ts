import { playReplay } from 'cellfall';
import { fixture } from '../support/fixtures';
import { dropFile, expectScreen, openMenu, playFor, startWith, storeSettings } from './driver';
import { expect, test } from './fixtures';

test.describe('a Finnish browser', () => {
  test.use({ locale: 'fi-FI' });

  test('gets Finnish, and can switch without a reload', async ({ page }) => {
    await openMenu(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'fi');
    await page.getByRole('button', { name: 'Asetukset' }).click();
    await expect(page.getByText('10,0 f')).toBeVisible();
    const body = await page.evaluateHandle(() => document.body);
    await page.getByRole('radio', { name: 'Näyttö' }).click();
    await page.getByRole('radio', { name: 'English' }).click();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Try it here' })).toBeVisible();
    expect(await body.evaluate((same) => same === document.body && document.documentElement.lang)).toBe('en');
    await openMenu(page);
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  });
});

test('patterns show in the well, the ghost, the hold and the queue', async ({ page }) => {
  const replay = fixture('replays/sprint.json');
  const { board, active, ghost } = playReplay(replay, { untilMs: 20_000 }).view();
  const locked = [board.at(-1)!.search(/[^.]/), 0];
  await openMenu(page);
  const middles = async (patterns: boolean) => {
    await storeSettings(page, { patterns, palette: 'red-green', motion: 'reduced' });
    await dropFile(page, 'sprint.json', JSON.stringify(replay));
    await expectScreen(page, 'replay');
    await page.keyboard.press('Space');
    await page.getByRole('slider').fill('20000');
    await expect(page.locator('.hold svg')).toBeVisible();
    const { x: left, y: top, width, height } = (await page.locator('.picture').boundingBox())!;
    const size = width / 10;
    const pictures = [];
    for (const [x, y] of [locked, active!.cells[0], ghost[0]]) {
      const clip = {
        x: left + (x + 0.3) * size,
        y: top + height - (y + 0.7) * size,
        width: size * 0.4,
        height: size * 0.4,
      };
      pictures.push(await page.screenshot({ clip }));
    }
    return pictures;
  };
  const [plain, again, patterned] = [await middles(false), await middles(false), await middles(true)];
  expect(plain.map((picture, index) => [picture.equals(again[index]), picture.equals(patterned[index])])).toEqual(
    Array(3).fill([true, false]),
  );
  await expect(page.locator('.hold .pattern')).toHaveCount(4);
  await expect(page.locator('.next .pattern')).toHaveCount(20);
});

for (const [why, settings, reducedMotion, moves] of [
  ['with full effects', {}, 'no-preference', true],
  ['with effects off', { effects: 'off' }, 'no-preference', false],
  ['when the system asks for reduced motion', {}, 'reduce', false],
] as const) {
  test(`${why}, a drop ${moves ? 'moves' : 'does not move'} the well`, async ({ page }) => {
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        this.dataset.moved = 'true';
        return animate.apply(this, args);
      };
    });
    await startWith(page, settings);
    await page.emulateMedia({ reducedMotion });
    await playFor(page, 50);
    await page.keyboard.press('Space');
    await playFor(page, 50);
    await expect(page.locator('[data-moved]')).toHaveCount(Number(moves));
  });
}

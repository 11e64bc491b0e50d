import { expectScreen, openMenu, storeSettings } from './driver';
import { expect, test } from './fixtures';
import { startFullWell } from './full-well';
import { activityIn, framesOfQuads, hidePage, installMeter } from './meter';
import { weighScripts } from './weigh';

test('the menu needs at most 50 kB of script, and the first piece 200 kB', async ({ page, site }) => {
  const { menu, firstPiece } = await weighScripts(page, site);
  expect(menu).toBeLessThanOrEqual(50_000);
  expect(firstPiece).toBeLessThanOrEqual(200_000);
});

test('a full well with a skin and effects takes at most 4 draw calls, and what stands still takes none', async ({
  page,
}) => {
  await installMeter(page);
  await storeSettings(page, { skin: 'joined' });
  await startFullWell(page);
  expect([1, 2, 3, 4]).toContain(Math.max(...(await framesOfQuads(page, 1))));

  const expectRest = () => expect.poll(() => activityIn(page, 10)).toBe(0);
  await page.keyboard.press('Escape');
  await expectRest();
  await openMenu(page);
  await page.keyboard.press('l');
  await expectScreen(page, 'leaderboard');
  await expectRest();
  await page.keyboard.press('Escape');
  await expect.poll(() => activityIn(page, 10)).toBeGreaterThan(0);
  await hidePage(page);
  await expectRest();
});

import type { Page } from '@playwright/test';
import { expectScreen, go, openMenu, playFor, startWith, storeSettings } from '../tests/browser/driver';
import { startFullWell } from '../tests/browser/full-well';
import { activityIn, framesOfQuads, hidePage, installMeter } from '../tests/browser/meter';
import { withPage } from '../tests/browser/standalone';
import { median, percentile, report } from './measure';

const PRESSES = 1000;

async function shareShown(page: Page) {
  await page.evaluate(() => {
    const game = window.cellfall.game!;
    // With no gravity, only a key changes the picture.
    game.retune(game.systems.filter(({ system }) => system.name !== 'gravity'));
    const column = () => game.view().active!.cells[0][0];
    window.addEventListener(
      'keydown',
      () => {
        const [before, { draws, ask }] = [column(), window.meter];
        // The game asked for the coming frame before this did, and so has had its turn.
        window.wasShown = new Promise((answer) => ask(() => answer(column() !== before && window.meter.draws > draws)));
      },
      { capture: true },
    );
  });
  let shown = 0;
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 2 === 0 ? 'ArrowLeft' : 'ArrowRight');
    shown += Number(await page.evaluate(() => window.wasShown));
    // So that the presses fall all over a frame.
    await page.waitForTimeout(press % 17);
  }
  return (shown * 100) / PRESSES;
}

await withPage({}, async (page) => {
  await installMeter(page);
  await startWith(page, { mode: 'marathon' });
  report('key presses shown in the next frame, of 1,000', await shareShown(page), '%');

  await storeSettings(page, { match: { opponent: 10, wins: 1, mode: '', attackTable: 'charging' } });
  await go(page, 'b', 'versus');
  await go(page, 'Enter', 'game');
  await playFor(page, 1);
  report('  against the bot at level 10', await shareShown(page), '%');

  await startFullWell(page);
  await framesOfQuads(page, 4);
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const draws = await framesOfQuads(page, 60);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const own = new Set(await page.evaluate(() => window.meter.asked));
  const frames = traceEvents.filter(({ name, args }) => name === 'FireAnimationFrame' && own.has(args.data.id));
  // WebGL in software takes every core, so by the clock a frame also counts its waits for one.
  for (const [how, field] of [
    ['CPU time', 'tdur'],
    ['by the clock', 'dur'],
  ]) {
    const times = frames.map((frame) => (frame[field] ?? 0) / 1000);
    report(`script a frame, full well with quads, ${how}, median`, median(times), 'ms');
    report(`  95th percentile of ${times.length}`, percentile(times, 0.95), 'ms');
  }
  report('most draw calls in a frame', Math.max(...draws), '');

  const reportRest = async (where: string) => {
    await page.waitForTimeout(1500);
    report(`frames asked for, drawn or animated in 60, ${where}`, await activityIn(page, 60), '');
  };
  await page.keyboard.press('Escape');
  await reportRest('paused');
  await openMenu(page);
  await page.keyboard.press('l');
  await expectScreen(page, 'leaderboard');
  await reportRest('on the leaderboard');
  await openMenu(page);
  await page.locator('.demo').waitFor();
  await hidePage(page);
  await reportRest('hidden');
});

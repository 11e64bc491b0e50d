import { violationsOf } from './axe';
import {
  button,
  dropFile,
  expectScreen,
  go,
  openMenu,
  playFor,
  store,
  storeScores,
  storeSettings,
  view,
} from './driver';
import { expect, test } from './fixtures';
import { rulesetWith } from './rulesets';
import { lookingAt } from './sizes';
import { tour } from './tour';

/** The most that a ruleset can ask of the screen. */
const WIDEST = rulesetWith('W'.repeat(32), { name: 'time-limit', params: { limitMs: 86_400_000 } });
Object.assign(WIDEST, { description: 'W'.repeat(200), well: { width: 20, height: 8, pieces: 'pentominoes' } });
WIDEST.systems = [...WIDEST.systems.with(0, { name: 'deal', params: { previews: 6 } }), { name: 'focus' }];

const LAPTOP = { width: 1280, height: 720 };
/** A laptop's window at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };

/** Finnish has the longer words, so it is the one for every run. */
const TOURS = [
  ['fi', { touch: 'buttons' }, LAPTOP, ''],
  ['en', { touch: 'gestures', contrast: 'high', patterns: true }, ZOOMED, '@long'],
] as const;

for (const [language, settings, axeSize, tag] of TOURS) {
  test(`in ${language}, every screen fits every size, and passes axe at ${axeSize.width} px ${tag}`, async ({
    page,
  }) => {
    test.slow();
    const faults: string[] = [];
    await tour(page, { language, ...settings }, async (stop) => {
      await lookingAt(page, faults)(stop);
      await page.setViewportSize(axeSize);
      faults.push(...(await violationsOf(page)).map((fault) => `${stop}: ${fault}`));
      const spill = await page.evaluate(
        () => Math.max(document.documentElement.scrollWidth, document.querySelector('main')!.scrollWidth) - innerWidth,
      );
      if (spill > 0) faults.push(`${stop}: wider than the window`);
    });
    expect(faults).toEqual([]);
  });

  test(`in ${language}, the fullest games fit every size, by gestures and with buttons @long`, async ({ page }) => {
    test.slow();
    const faults: string[] = [];
    const look = lookingAt(page, faults);
    await store(page, 'rulesets', [[WIDEST, WIDEST.name]]);
    const huge = { name: 'Maximilian Aalto', score: Number.MAX_SAFE_INTEGER };
    await storeScores(page, [
      { score: 9_999_999 },
      { ...huge, board: 'marathon' },
      { board: 'sprint', timeMs: 599_999 },
    ]);
    // Beside its game, each mode is looked at only on the screens where it differs most from the others.
    for (const [mode, touch, key, ...others] of [
      ['classic', 'buttons', 'Enter', 'solo', 'leaderboard'],
      ['sprint', 'buttons', 'p', 'solo', 'leaderboard'],
      ['marathon', 'gestures', 'p', 'solo', 'leaderboard'],
      ['retro', 'buttons', 'p', 'solo'],
      ['master', 'buttons', 'p', 'solo'],
      ['tuned:Spin Doctor', 'buttons', 'p'],
      ['tuned:Deep Focus', 'buttons', 'p', 'solo'],
      [`tuned:${WIDEST.name}`, 'buttons', 'p', 'menu', 'solo', 'leaderboard'],
    ]) {
      const name = mode.replace('tuned:', '').slice(0, 5);
      await storeSettings(page, { language, mode, touch });
      if (others.includes('menu')) await look(`${name} menu`);
      if (others.includes('leaderboard')) {
        await go(page, 'l', 'leaderboard');
        await look(`${name} leaderboard`);
        await go(page, 'Escape', 'menu');
      }
      await go(page, 'o', 'solo');
      if (others.includes('solo')) await look(`${name} solo`);
      await go(page, key, 'game');
      await playFor(page, 1);
      await page.evaluate(
        (score) => Object.assign(window.cellfall.game!.world.resources.get('Progress').value, { score }),
        mode === 'classic' ? 9_999_999 : huge.score,
      );
      await look(`${name} game`);
      await expect(page.locator('.stats .stat:visible')).toHaveCount(await page.locator('.stats .stat').count());
    }
    await openMenu(page);
    await dropFile(page, 'widest.json', JSON.stringify(WIDEST));
    await expectScreen(page, 'workbench');
    await look('widest workbench');
    expect(faults).toEqual([]);
  });
}

test("the Workbench's game pauses when it is scrolled out of sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openMenu(page);
  await go(page, 'w', 'workbench');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.locator('[data-system=render]').scrollIntoViewIfNeeded();
  await expect(button(page, 'Resume')).toBeVisible();
  expect((await view(page)).status).toBe('playing');
});

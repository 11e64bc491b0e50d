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

for (const [language, touch] of [
  ['en', 'gestures'],
  ['fi', 'buttons'],
]) {
  test(`in ${language}, every screen fits every size`, async ({ page }) => {
    test.slow();
    const faults: string[] = [];
    await tour(page, { language, touch }, lookingAt(page, faults));
    expect(faults).toEqual([]);
  });

  test(`in ${language}, the fullest games fit every size, by gestures and with buttons`, async ({ page }) => {
    test.slow();
    const faults: string[] = [];
    const look = lookingAt(page, faults);
    await openMenu(page);
    await store(page, 'rulesets', [[WIDEST, WIDEST.name]]);
    const huge = { name: 'Maximilian Aalto', score: Number.MAX_SAFE_INTEGER };
    await storeScores(page, [
      { score: 9_999_999 },
      { ...huge, board: 'marathon' },
      { board: 'sprint', timeMs: 599_999 },
    ]);
    for (const [mode, touch, key] of [
      ['classic', 'buttons', 'Enter'],
      ['sprint', 'buttons', 'p'],
      ['marathon', 'gestures', 'p'],
      ['retro', 'buttons', 'p'],
      ['master', 'buttons', 'p'],
      ['tuned:Spin Doctor', 'buttons', 'p'],
      ['tuned:Deep Focus', 'buttons', 'p'],
      [`tuned:${WIDEST.name}`, 'buttons', 'p'],
    ]) {
      const name = mode.replace('tuned:', '').slice(0, 5);
      await openMenu(page);
      await storeSettings(page, { language, mode, touch });
      await look(`${name} menu`);
      await go(page, 'o', 'solo');
      await look(`${name} solo`);
      await go(page, key, 'game');
      await playFor(page, 1);
      await page.evaluate(
        (score) => Object.assign(window.cellfall.game!.world.resources.get('Progress').value, { score }),
        mode === 'classic' ? 9_999_999 : huge.score,
      );
      await look(`${name} game`);
      await expect(page.locator('.stats .stat:visible')).toHaveCount(await page.locator('.stats .stat').count());
      await openMenu(page);
      await go(page, 'l', 'leaderboard');
      await look(`${name} leaderboard`);
    }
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

import type { Page } from '@playwright/test';
import { answer, button, chooseMode, go, openMenu, playUntil, startGame, store, storeSettings, view } from './driver';
import { expect, test } from './fixtures';
import { rulesetWith } from './rulesets';

const meter = (page: Page) => page.getByRole('meter', { name: 'Focus' });

/** As if so many lines had been cleared. */
const charge = (page: Page, lines: number) =>
  page.evaluate(
    (charge) =>
      void Object.assign(window.cellfall.game!.world.resources.get('system:focus').value.state, { charge, untilMs: 0 }),
    lines,
  );

async function expectFocusBy(page: Page, press: () => Promise<unknown>) {
  await charge(page, 16);
  await expect(meter(page)).toContainText('Ready');
  await press();
  await expect(meter(page)).toContainText('0 banked');
}

test('Deep Focus is played by key, and its result and replay show what it did @long', async ({ page }) => {
  await openMenu(page);
  await chooseMode(page, 'Deep Focus');
  await expect(page.locator('.guide')).toContainText('FocusV');
  await startGame(page);
  await playUntil(page, ({ lines }) => lines >= 4);
  await page.keyboard.press('v');
  await expect(page.locator('.callout')).toContainText('Focus!');
  await playUntil(page, ({ board }) => board.at(-1) === 'XXXXXXXXXX');
  await expect(meter(page)).toContainText(/[1-4] banked/);
  await expect(page.locator('.callout')).toContainText(/Bank ×\d/);
  await page.keyboard.press('p');
  await button(page, 'Finish and see the result').click();
  await button(page, 'Skip').click();
  await expect(page.locator('.summary')).toContainText(/Best bank[1-9]/);
  await go(page, 'w', 'replay');
  await expect(page.locator('.key-lights [title=Focus]')).toBeVisible();
  await expect(meter(page)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("a mod's action has a pad button and a touch button, and can be bound anew", async ({ page }) => {
  await storeSettings(page, { mode: 'tuned:Deep Focus' });
  await go(page, 's', 'settings');
  await page.getByRole('radio', { name: 'Keyboard' }).check();
  await button(page, 'Remove V from Focus').click();
  await button(page, 'Add to Focus').click();
  await page.keyboard.press('c');
  await button(page, 'Use it for “Focus”').click();
  await openMenu(page);
  await startGame(page);
  await expectFocusBy(page, () => page.keyboard.press('c'));
  expect((await view(page)).hold).toBeNull();

  await page.setViewportSize({ width: 320, height: 568 });
  await expectFocusBy(page, () => button(page, 'Focus').click());
  await expectFocusBy(page, () =>
    page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 10 }));
      navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes: [], buttons }];
    }),
  );
  await expect(button(page, 'Focus')).toContainText('L3');
});

test('in the Workbench a mod brings its key and meter at once, and takes them away when it is switched off', async ({
  page,
}) => {
  await openMenu(page);
  await go(page, 'w', 'workbench');
  await button(page, 'Add a system').click();
  await page.getByRole('button', { name: /^focus Stops/ }).click();
  await expectFocusBy(page, () => page.keyboard.press('v'));
  await page.getByRole('switch', { name: 'Run focus' }).click();
  await expect(meter(page).or(page.locator('.own-buttons'))).toHaveCount(0);
});

test('a saved ruleset keeps its place when the game comes to ship one of its name', async ({ page }) => {
  const own = rulesetWith('Deep Focus', { name: 'wind' });
  await store(page, 'rulesets', [[own, own.name]]);
  await chooseMode(page, 'Deep Focus');
  await startGame(page);
  expect(await page.evaluate(() => window.cellfall.game!.systems.map(({ system }) => system.name))).toContain('wind');
});

test("a piece's colour is the player's to choose", async ({ page }) => {
  const colorOfI = () => page.locator('.piece-colors').getByRole('img', { name: 'I piece' }).locator('use').first();
  const openDisplay = async () => (
    await openMenu(page),
    await go(page, 's', 'settings'),
    page.getByRole('radio', { name: 'Display' }).check()
  );
  await openDisplay();
  await page.getByRole('radio', { name: 'Cyan' }).check();
  await page.getByRole('radio', { name: 'T piece' }).check();
  await page.getByLabel('Other').fill('#aa00ff');
  await openDisplay();
  await expect(colorOfI()).toHaveCSS('color', 'rgb(76, 217, 240)');
  await page.getByRole('radio', { name: 'T piece' }).check();
  await expect(page.getByLabel('Other')).toHaveValue('#aa00ff');
  await button(page, 'Reset to defaults').click();
  await answer(page, 'Reset');
  await expect(colorOfI()).toHaveCSS('color', 'rgb(255, 192, 67)');
});

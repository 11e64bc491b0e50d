import {
  button,
  cellsPlaced,
  expectScreen,
  go,
  openMenu,
  playFor,
  startGame,
  storeSettings,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

const editor = (page) => page.locator('.rule-editor');
const menu = (page, name: string) => editor(page).getByRole('combobox', { name, exact: true }).last();
const box = (page, name: string) => editor(page).getByLabel(name, { exact: true }).and(page.locator('input')).last();

async function addRule(page, recipe = 'From scratch') {
  await page.getByRole('button', { name: 'Add a rule' }).click();
  await page.getByRole('button', { name: recipe }).click();
}

async function dropPieces(page, count: number) {
  await page.locator('.workbench-game .playground').focus();
  for (let piece = 0; piece < count; piece++) await (await page.keyboard.press('Space'), playFor(page, 70));
}

test.beforeEach(async ({ page }) => {
  await storeSettings(page, { mode: 'marathon' });
  await go(page, 'w', 'workbench');
});

test('a rule is built from menus, applies at once, tells how it fares, and is undone', async ({ page }) => {
  await dropPieces(page, 1);
  await addRule(page);
  await box(page, 'Every so many times').fill('2');
  await menu(page, 'Action').focus();
  await menu(page, 'Action').selectOption('add garbage');
  await page.getByRole('button', { name: '+ Condition' }).click();
  const row = page.locator('[data-system=rule]');
  await expect(row.locator('.about')).toHaveText(
    'When a piece locks, every 2nd time, if lines in all ≥ 1: add 1 garbage row.',
  );
  await dropPieces(page, 2);
  await expect(row.locator('.rule-report')).toHaveText(
    'Not fired yet. Last time, “lines in all ≥ 1” failed: it was 0.',
  );

  await menu(page, 'Comparison').selectOption('<');
  await dropPieces(page, 2);
  await expect(row.locator('.rule-report')).toContainText('Fired 1 time.');
  await expect(row.locator('.flash')).toBeAttached();
  expect(cellsPlaced(await view(page))).toBe(5 * 4 + 9);

  await box(page, 'rows').fill('99');
  await page.keyboard.press('Enter');
  await expect(row.getByRole('alert')).toHaveText(
    'Rule “rule”, action 1, rows: this must be a whole number from 0 to 20, not 99.',
  );
  await box(page, 'Name').fill('Yö flood');
  await page.keyboard.press('Enter');
  await button(page, 'Show as code').click();
  await expect(page.locator('[data-system=Yo-flood] pre')).toContainText("{ do: 'garbage', rows: 1 }");
  for (let step = 0; step < 2; step++) await page.getByRole('button', { name: 'Undo' }).click();
  await expect(row.locator('.about')).toContainText('≥ 1');
});

test('by keyboard alone, a rule says a text that stays text', async ({ page }) => {
  await page.keyboard.press('Escape');
  await page.keyboard.press('e');
  await page.keyboard.press('Enter');
  await expect(menu(page, 'When')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 's', 'a', 'ArrowDown'])
    await page.keyboard.press(key);
  await page.keyboard.type('<b>Score</b>');
  await page.keyboard.press('Tab');
  await dropPieces(page, 1);
  await expect(page.locator('.callout')).toHaveText('<b>Score</b>');
});

test('a ruleset is ranked by a counter, and its replay plays @long', async ({ page }) => {
  await addRule(page);
  await menu(page, 'Action').selectOption('add to a counter');
  await box(page, 'counter').fill('drops');
  await page.getByRole('button', { name: '+ Action' }).click();
  await menu(page, 'Action').selectOption('show a counter');
  await page.getByRole('radio', { name: 'Save, share' }).check();
  await page.getByLabel('Ranked by').selectOption('The counter “drops”');
  await page.locator('.panel').getByLabel('Name').fill('Dropper');
  await button(page, 'Save to Solo').click();
  await page.getByRole('radio', { name: 'Try 100×' }).check();
  await page.getByRole('button', { name: /100 times/ }).click();
  // The base mode has no such counter. Each game reaches the cap, at 1.5 pieces a second for 180 s.
  await expect(page.getByRole('figure', { name: 'drops' }).locator('.strip')).toHaveText(/This ruleset median 2[67]\d/);
  await openMenu(page);
  await startGame(page);
  const drops = cellsPlaced(await topOut(page)) / 4;
  await expect(page.locator('.stat').first()).toHaveText(`drops${drops}`);
  await expectScreen(page, 'name-entry');
  await button(page, 'Skip').click();
  await expect(page.locator('.verdict')).toContainText(`drops ${drops}`);
  await expect(page.locator('th.result')).toHaveText('drops');
  await expect(page.locator('.pace', { hasText: 'drops' }).locator('.top')).toHaveText(String(drops));
  await go(page, 'w', 'replay');
  await page.keyboard.press('End');
  await expect(page.locator('.stat').first()).toHaveText(`drops${drops}`);
  await expect(page.locator('.warning')).toHaveCount(0);
});

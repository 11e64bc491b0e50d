import { expect, type Page } from '@playwright/test';
import { fixture } from '../support/fixtures';
import { clearLine, dropFile, expectScreen, openMenu, playFor, storeSettings, topOut } from './driver';

/** Goes through every screen, section and kind of dialog, in any language, and calls `look` at each. */
export async function tour(page: Page, settings: object, look: (stop: string) => Promise<void>) {
  const go = async (key: string, screen: string) => {
    await page.keyboard.press(key);
    await expectScreen(page, screen);
  };
  const lookAtDialog = async (name: string) => {
    await expect(page.getByRole('dialog').last()).toBeVisible();
    await look(name);
  };
  const lookAtTabs = async (name: string, tabs: string) => {
    for (const [index, tab] of (await page.locator(`${tabs} [type=radio]`).all()).entries()) {
      await tab.click();
      await look(`${name} ${index}`);
    }
  };

  await storeSettings(page, { mode: 'marathon', ...settings });
  await dropFile(page, 'backup.json', JSON.stringify(fixture('formats/backup-1.json')));
  await lookAtDialog('question');
  await page.locator('.dialog .primary').click();
  await expect(page.locator('.notices p')).toBeVisible();
  await look('menu');
  await page.locator('.notices button').click();

  await go('o', 'solo');
  await look('solo');
  await go('Escape', 'menu');

  await go('b', 'versus');
  await lookAtTabs('versus', '.match-menu > .card > .tabs');
  await go('Escape', 'menu');
  await dropFile(page, 'match.json', JSON.stringify(fixture('formats/match-1.json')));
  await expectScreen(page, 'match-result');
  await look('match result');
  await go('w', 'replay');
  await page.keyboard.press('Space');
  await look('match replay');
  await go('Escape', 'match-result');
  await go('v', 'review');
  await look('review');
  await go('Escape', 'match-result');
  await go('Escape', 'menu');

  await go('a', 'gallery');
  await look('gallery');
  await go('Escape', 'menu');
  await go('s', 'settings');
  await lookAtTabs('settings', '.settings .tabs');
  await page.locator('.settings .tabs [type=radio]').nth(1).click();
  await page.locator('.chip.add').first().click();
  await lookAtDialog('binding');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await go('Escape', 'menu');

  await go('w', 'workbench');
  await page.locator('.transport button').first().click();
  await page.locator('[data-system=lock] .system-name').click();
  await lookAtTabs('workbench', '.panel > .tabs');
  await page.locator('.panel > .tabs [type=radio]').nth(2).click();
  for (const square of ['.drawing-grid button >> nth=6', '.drawing-grid button >> nth=7', '.piece-drawer .button'])
    await page.locator(square).click();
  await page.locator('.piece-picker.drawn').scrollIntoViewIfNeeded();
  await look('drawing');
  await page.locator('.add-buttons button').nth(1).click();
  await lookAtDialog('recipes');
  await page.locator('.catalogue button').nth(3).click();
  await look('rule');
  await page.locator('.add-buttons .primary').click();
  await lookAtDialog('catalogue');
  await openMenu(page);

  await go('p', 'game');
  await playFor(page, 1);
  await look('practice');
  await page.locator('.pause-button').dispatchEvent('click');
  await lookAtDialog('pause');
  await openMenu(page);

  await go('Enter', 'game');
  await clearLine(page);
  const { score } = await topOut(page);
  await expectScreen(page, 'name-entry');
  await expect(page.locator('.notices')).toContainText(new RegExp(Array.from(String(score)).join('\\D?')));
  await look('name entry');
  await page.locator('.dialog .primary').click();
  await expectScreen(page, 'leaderboard');
  await look('result');
  await go('w', 'replay');
  await page.keyboard.press('End');
  await look('replay');
  await openMenu(page);
  await go('l', 'leaderboard');
  await look('leaderboards');
  await go('Escape', 'menu');
  await go('h', 'history');
  await expect(page.locator('.progress-plot')).toBeVisible();
  await look('history');

  await go('Escape', 'menu');
  await go('v', 'levels');
  await look('levels');
  await page.keyboard.press('i');
  await page.locator('textarea').fill('XXXX..XXXX');
  await lookAtDialog('import');
  await page.locator('.dialog .primary').click();
  await expectScreen(page, 'editor');
  await look('editor');
  await go('Escape', 'levels');
  await page.locator('.level-tiles input').first().click();
  await go('Enter', 'game');
  await look('level');
  await topOut(page);
  await expectScreen(page, 'level-result');
  await look('level result');

  await go('s', 'game');
  await look('pegs');
  await openMenu(page);
  await go('g', 'levels');
  await look('peg levels');
  await go('e', 'editor');
  await look('peg editor');
  await go('w', 'level-bench');
  await page.locator('.transport button').first().click();
  await look('peg workbench');
}

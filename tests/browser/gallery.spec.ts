import type { Page } from '@playwright/test';

import { violationsOf } from './axe';
import { answer, button, clearLine, dropFile, expectScreen, go, playFor, storeSettings, tap, view } from './driver';
import { test as withoutServer } from './fixtures';
import { expect, test } from './hosted';
import { rulesetWith } from './rulesets';
import { lookingAt } from './sizes';

const nameField = (page: Page) => page.getByRole('textbox', { name: 'Your name' });
const card = (page: Page, title: string) => page.locator('.item-card', { hasText: title });

async function answerAs(page: Page, name: string, yes: string) {
  await nameField(page).fill(name);
  await answer(page, yes);
}

test('a ruleset is published, found, played for its board, kept, remixed and opened as a room', async ({ visit }) => {
  const [ada, bea] = [await visit(), await visit('#/gallery')];
  await dropFile(ada, 'rules.json', JSON.stringify(rulesetWith('<i>Gale</i>', { name: 'wind' })));
  await ada.getByRole('radio', { name: 'Save' }).check();
  await button(ada, 'Publish').click();
  await answerAs(ada, 'Gail', 'Publish');
  await expect(ada.getByRole('heading', { level: 1 })).toHaveText('<i>Gale</i>');

  await bea.getByRole('textbox', { name: 'Search' }).fill('gale gail');
  await expect(bea.locator('.item-card strong')).toHaveText(['<i>Gale</i>']);
  await bea.reload();
  await card(bea, 'Gale').getByRole('button', { name: 'Play', exact: true }).click();
  await expectScreen(bea, 'game');
  await tap(bea, ' ');
  await playFor(bea, 100);
  await bea.reload();
  await bea.getByRole('button', { name: /^Finish/ }).click();
  await button(bea, 'Skip').click();
  await button(bea, 'Post it').click();
  await answerAs(bea, 'Bess', 'Post');
  await button(bea, 'See the board').click();
  await expect(bea.locator('.scores .name')).toHaveText(['Bess']);
  await button(bea, 'Like').click();
  await expect(bea.locator('main')).toContainText('1 play, 1 like');
  await button(bea, 'Keep').click();
  await expect(bea.locator('.notices')).toContainText('It is in Solo');

  await go(bea, 'e', 'workbench');
  await bea.getByRole('radio', { name: 'Save' }).check();
  await button(bea, 'Publish').click();
  await answer(bea, 'Publish');
  await expectScreen(bea, 'item');
  await expect(bea.locator('.credit')).toHaveText(/A remix of .<i>Gale<\/i>. by .Gail/);
  await go(bea, 'r', 'room');
  await expect(bea.locator('main')).toContainText('<i>Gale</i>');

  await button(ada, 'Withdraw').click();
  await answer(ada, 'Withdraw');
  await expect(ada.locator('.caution')).toContainText('withdrawn');
  await button(ada, 'All by Gail').click();
  await ada.reload();
  await expect(ada.getByText('Nothing fits this search.')).toBeVisible();
  await ada.goBack();
  await expectScreen(ada, 'item');
});

test('a level is published only once its author has won it, and has a board', async ({ visit }) => {
  const page = await visit();
  const win = async () => {
    await expectScreen(page, 'game');
    await playFor(page, 300);
    await clearLine(page);
    await expectScreen(page, 'level-result');
  };
  await dropFile(
    page,
    'level.json',
    JSON.stringify({
      format: 'cellfall-level',
      version: 1,
      name: 'Cranny',
      board: ['....XXXXXX'],
      supply: { queue: 'I', count: 1 },
    }),
  );
  await expectScreen(page, 'levels');
  await go(page, 'e', 'editor');
  await button(page, 'Publish').click();
  await answer(page, 'Test it');
  await win();
  await go(page, 'Escape', 'editor');
  await button(page, 'Publish').click();
  await answerAs(page, 'Lev', 'Publish');
  await expectScreen(page, 'item');
  await page.keyboard.press('Enter');
  await win();
  await button(page, 'Post it').click();
  await answer(page, 'Post');
  await expect(page.locator('.post-game')).toContainText('You are #1');
  await go(page, 'Escape', 'item');
  await expect(page.locator('.scores [aria-current] .name')).toHaveText('Lev');

  const faults = await violationsOf(page);
  await lookingAt(page, faults)('item');
  await page.goto('#/gallery');
  await expect(card(page, 'Cranny')).toBeVisible();
  await lookingAt(page, faults)('hosted gallery');
  expect(faults).toEqual([]);
});

test('one who waits long for a quick match is offered a bot @long', async ({ visit }) => {
  const page = await visit();
  await storeSettings(page, { lastName: 'Lone' });
  await page.goto('#/shared/ladder');
  await expectScreen(page, 'shared');
  await button(page, 'Play').click();
  await button(page, 'Quick match').click();
  await expect(page.locator('.members small')).toHaveText('you, 1,000');
  await page.getByRole('button', { name: /^Play a level 3 bot/ }).click();
  await expect(page.locator('.standing bdi').last()).toContainText('3');
});

withoutServer('the static site’s gallery has its own rulesets and drills', async ({ page }) => {
  await page.goto('#/gallery');
  await page.getByRole('radio', { name: 'Drills' }).check();
  await expect(page.locator('.item-card')).toHaveCount(13);
  await card(page, 'TKI').getByRole('button', { name: 'Play' }).click();
  await expect(page.locator('.drill-tally')).toBeVisible();
  await page.goto('#/gallery');
  await page.getByRole('radio', { name: 'Rulesets' }).check();
  await card(page, 'Big').locator('.level-tile').click();
  await expectScreen(page, 'item');
  await page.reload();
  await button(page, 'Play').click();
  await expectScreen(page, 'game');
  expect((await view(page)).active!.cells.length).toBeGreaterThan(4);
});

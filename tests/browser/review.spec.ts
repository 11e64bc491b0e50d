import { createMatch } from '../../dist/lib/versus.js';
import { fixture } from '../support/fixtures';
import { button, dropFile, expectScreen, go, openMenu, startWith, topOut, view } from './driver';
import { expect, test } from './fixtures';

test('a game is reviewed, a moment is tried again and made a level, and the history has the accuracy', async ({
  page,
}) => {
  await startWith(page, { mode: 'sprint' });
  await topOut(page);
  await expectScreen(page, 'leaderboard');
  await button(page, 'Review').click();
  await expectScreen(page, 'review');
  await expect(page.getByRole('radiogroup', { name: 'The moments that cost most' }).getByRole('radio')).toHaveCount(3);
  await expect(page.locator('.judged p')).toHaveText(/A (mistake|blunder)\. It \w+/);
  await expect(page.locator('.plan')).toHaveCount(2);
  const accuracy = await page.locator('.accuracy strong').innerText();

  await page.locator('.pace circle').first().click();
  const verdict = await page.locator('.judged p > span').innerText();
  await button(page, 'Try again').click();
  await expectScreen(page, 'game');
  const before = await view(page);

  await page.keyboard.press(' ');
  await expect(page.locator('.advice p')).toContainText(verdict);
  await page.keyboard.press('u');
  expect((await view(page)).board).toEqual(before.board);
  // An undo plays the earlier pieces again, and none of those may be graded.
  await page.waitForTimeout(300);
  await expect(page.locator('.advice p')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'Back to the review').click();
  for (let turn = 0; turn < 20; turn++) await page.keyboard.press(',');
  await button(page, 'Save as a level').click();
  await expect(page.locator('.notices p')).toContainText('The well is empty');
  await page.locator('.pace circle').last().click();
  await expect(page.locator('.notices p')).toHaveCount(0);
  await button(page, 'Save as a level').click();
  await expectScreen(page, 'editor');

  await openMenu(page);
  await go(page, 'h', 'history');
  await expect(page.locator('.games li').last()).toContainText(`${accuracy} accurate`);
  await expect(page.getByRole('radio', { name: 'Accuracy' })).toBeAttached();
});

test('a game under other rules is reviewed by them, with a word on how sure that is', async ({ page }) => {
  await openMenu(page);
  await dropFile(page, 'game.json', JSON.stringify(fixture('replays/level-chain.json')));
  await expectScreen(page, 'replay');
  await button(page, 'Review').click();
  await expect(page.getByRole('main')).toContainText(/under its own rules.*rough guide/);
  await go(page, 'Escape', 'replay');
});

test("a match's review keeps its board over a reload, and shows the garbage that waits @long", async ({ page }) => {
  await openMenu(page);
  const match = createMatch({ seed: 1, wins: 1, players: [{ bot: 3 }, { bot: 9 }] });
  while (match.view().status !== 'over') match.advance(1000);
  await dropFile(page, 'match.json', JSON.stringify(match.replay()));
  await page
    .getByRole('button', { name: /^Review: / })
    .first()
    .click();
  await expectScreen(page, 'review');
  const about = await page.locator('.review .note bdi').innerText();
  await page.reload();
  await expect(page.locator('.review .note bdi')).toHaveText(about);
  await page
    .locator('.pace circle, .pace svg')
    .first()
    .click({ position: { x: 1, y: 1 } });
  while ((await page.locator('.waiting-garbage').count()) === 0) await page.keyboard.press('.');
  await expect(page.locator('.judged small')).toContainText('of garbage waiting');
  await button(page, 'Try again').click();
  await expect(page.getByRole('meter', { name: 'Incoming garbage' })).toHaveAttribute('aria-valuenow', /^[1-9]/);
});

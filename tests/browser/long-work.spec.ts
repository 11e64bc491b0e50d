import { createPegGame, levels } from '../../dist/lib/pegs.js';
import { fixture } from '../support/fixtures';
import { button, dropFile, expectScreen, openBlank, openMenu, storeScores, storeSettings } from './driver';
import { expect, test } from './fixtures';

/** Another tab takes some stores, and keeps them until the returned function is called. */
async function occupy(context, stores: string[]) {
  const other = await context.newPage();
  await openBlank(other);
  await other.evaluate(
    (stores) =>
      new Promise((resolve) => {
        indexedDB.open('cellfall').onsuccess = ({ target }) => {
          const store = target.result.transaction(stores, 'readwrite').objectStore(stores[0]);
          const keepBusy = () => (store.count().onsuccess = () => resolve(window.isDone || keepBusy()));
          keepBusy();
        };
      }),
    stores,
  );
  return () => other.evaluate(() => (window.isDone = true));
}

test('while another tab keeps the saves busy, the page says what it waits for', async ({ page, context }) => {
  await storeScores(page, [{ score: 700 }]);
  const free = await occupy(context, ['settings', 'scores']);
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Loading your saves' })).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Records').click();
  await expect(page.locator('tbody')).toHaveText('Loading…');
  await free();
  await expect(page.locator('td.result').first()).toHaveText('700');
});

test('an upgrade that another tab blocks says to close that tab', async ({ page, context }) => {
  const other = await context.newPage();
  await openBlank(other);
  await other.evaluate(
    () =>
      new Promise(
        (resolve) =>
          (indexedDB.open('cellfall', 1).onsuccess = ({ target }) => resolve(Boolean((window.kept = target.result)))),
      ),
  );
  await openMenu(page);
  await expect(page.locator('.notices')).toContainText('close that tab');
});

test('cancelling a second replay of Pegs leaves the one on screen whole', async ({ page }) => {
  const game = await createPegGame({ level: levels[0] });
  const short = game.replay();
  game.dispose();
  const stretches = Array.from({ length: 8000 }, (_, index) => ({
    inputs: '',
    untilMs: (index + 1) * 10_000,
    hash: '0',
  }));
  const long = { ...short, stretches, result: { ...short.result, timeMs: 80_000_000 } };
  const watched = fixture('peg-replays/smile.json');

  await openMenu(page);
  await dropFile(page, 'first.json', JSON.stringify(watched));
  await expectScreen(page, 'replay');
  await dropFile(page, 'second.json', JSON.stringify(long));
  await page.getByRole('dialog', { name: 'Loading the game' }).getByRole('button').click();
  await page.keyboard.press('End');
  await expect(page.locator('.stat', { hasText: 'Score' })).toContainText(String(watched.result.score));
  await page.keyboard.press('Comma');
  await page.keyboard.press('Home');
  await expect(page.locator('.stat', { hasText: 'Pegs' })).toContainText(String(watched.level.items.length));
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("a worker that can't load says so, and its errors are in the player's language when it can", async ({
    page,
  }) => {
    await storeSettings(page, { language: 'fi' });
    await openMenu(page);
    await page.route('**/file-worker-*.js', (route) => route.abort(), { times: 1 });
    await dropFile(page, 'odd.json', 'a\0b\0');
    await expect(page.locator('.notices')).toContainText('Osa pelistä ei latautunut');
    await dropFile(page, 'odd.json', 'a\0b\0');
    await expect(page.locator('.notices')).toContainText('Tämä ei ole UTF-8-tekstiä');
  });
});

import { clearLine, expectScreen, go, openMenu, playFor, startGame, storeScores, topOut, view } from './driver';
import { expect, test } from './fixtures';

const rows = (page) => page.locator('tbody tr:not(.vacant)');
const nameField = (page) => page.getByRole('textbox');

async function reachNameEntry(page) {
  await startGame(page);
  await clearLine(page);
  const { score } = await topOut(page);
  await expectScreen(page, 'name-entry');
  return score.toLocaleString('en');
}

async function reloadLeaderboard(page) {
  await openMenu(page);
  await page.keyboard.press('l');
  await expectScreen(page, 'leaderboard');
}

test('clear a line, top out, enter a name, reload and find it', async ({ page }) => {
  await openMenu(page);
  const score = await reachNameEntry(page);
  await page.keyboard.type('<i>Zoë 山田</i> and more');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'leaderboard');
  await expect(page.locator('tr[aria-current] bdi')).toHaveText('<i>Zoë 山田</i> an');

  await reloadLeaderboard(page);
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(page).locator('bdi')).toHaveText('<i>Zoë 山田</i> an');
  await expect(rows(page).locator('td.result')).toHaveText(score);

  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  await expect(page.locator('.stat', { hasText: 'Best' })).toContainText(score);
  await expect(page.getByRole('meter')).toContainText('Up to half');
  await reachNameEntry(page);
  await expect(nameField(page)).toHaveValue('<i>Zoë 山田</i> an');
  await nameField(page).fill('');
  await page.keyboard.press('Enter');
  await expect(page.locator('tr[aria-current] bdi')).toHaveText('Player');
});

test('a score that misses the top five is told by how much', async ({ page }) => {
  await storeScores(
    page,
    [9000, 8000, 7000, 6000, 5000].map((score) => ({ score })),
  );
  await startGame(page);
  await clearLine(page);
  const { score } = await topOut(page);
  await expectScreen(page, 'leaderboard');
  await expect(page.locator('.verdict')).toContainText(
    `${(5000 - score).toLocaleString('en')} points short of fifth place`,
  );
  await expect(rows(page)).toHaveCount(5);
  await expect(page.locator('tr[aria-current]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
});

test('a score of 0 is not ranked, and Enter starts a new game', async ({ page }) => {
  await openMenu(page);
  await startGame(page);
  await topOut(page);
  await expectScreen(page, 'leaderboard');
  await expect(rows(page)).toHaveCount(0);
  await startGame(page);
  expect(await view(page)).toMatchObject({ status: 'playing', board: [] });
});

test('the score is stored before the name is asked for', async ({ page }) => {
  await openMenu(page);
  const score = await reachNameEntry(page);
  await reloadLeaderboard(page);
  await expect(rows(page)).toContainText(['Player']);
  await expect(rows(page).locator('td.result')).toHaveText(score);
});

test('mashed keys neither skip the result nor type, and confirming composed text does not submit', async ({ page }) => {
  await page.clock.install();
  await openMenu(page);
  await startGame(page);
  await clearLine(page);
  // From here the test moves the clock, so that a slow machine can't put a lull into the mashing.
  await page.keyboard.press('p');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.keyboard.press('p');
  while ((await view(page)).status === 'playing') {
    await page.keyboard.press('Space');
    await page.clock.runFor(70);
  }
  await page.keyboard.down('z');
  for (let round = 0; round < 12; round++) {
    for (const key of ['Space', 'x', 'Enter', 'Escape', 'r', 'ArrowLeft']) await page.keyboard.press(key);
    await page.clock.runFor(200);
  }
  await page.clock.resume();
  await expectScreen(page, 'name-entry');
  await page.clock.runFor(600);
  await page.keyboard.down('z');
  await page.keyboard.up('z');
  await expect(nameField(page)).toHaveValue('');

  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'やま', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '山' });
  await page.keyboard.type('z');
  await expect(nameField(page)).toHaveValue('山z');
  await page.keyboard.press('Enter');
  await expect(page.locator('tr[aria-current] bdi')).toHaveText('山z');
});

test('the play style is chosen by keyboard, remembered, played, and has its own leaderboard', async ({ page }) => {
  await storeScores(page, [
    { name: 'Usual', score: 700 },
    { name: 'Purist', score: 300, board: 'classic?deal.previews=0&input.drops=soft' },
  ]);
  await go(page, 'o', 'solo');
  await page.getByRole('radio', { name: 'Both' }).focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByText('Best 300')).toBeVisible();

  await reloadLeaderboard(page);
  await expect(rows(page).locator('bdi')).toHaveText(['Purist']);
  await startGame(page);
  await page.keyboard.press('Space');
  expect(await playFor(page, 50)).toMatchObject({ board: [], next: [] });
  await expect(page.getByRole('region', { name: 'Next' })).toHaveCount(0);
});

test('a full name takes no more, wherever the caret is', async ({ page }) => {
  await openMenu(page);
  await reachNameEntry(page);
  await page.keyboard.type('bdefghijklmnoqs');
  await page.keyboard.press('Home');
  await page.keyboard.type('123');
  await expect(nameField(page)).toHaveValue('1bdefghijklmnoqs');
});

test('a game that was restored from the console is not ranked', async ({ page }) => {
  await openMenu(page);
  await startGame(page);
  await clearLine(page);
  await page.evaluate(() => window.cellfall.game!.restore(window.cellfall.game!.snapshot()));
  await topOut(page);
  await expect(page.locator('.verdict')).toContainText('not ranked');
});

for (const [problem, sabotage, message] of [
  ['refused', "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }", 'refused storage'],
  [
    'full',
    "IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
    'storage is full',
  ],
]) {
  test(`with storage ${problem}, the game plays on and says that it can't save`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await openMenu(page);
    await reachNameEntry(page);
    await expect(page.getByText("can't save")).toContainText(message);
    await page.keyboard.type('Kai');
    await page.keyboard.press('Enter');
    await expect(page.locator('tr[aria-current] bdi')).toHaveText('Kai');
  });
}

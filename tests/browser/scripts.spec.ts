import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { codeBlocks } from '../support/manual';
import { violationsOf } from './axe';
import {
  answer,
  button,
  downloadBy,
  dropFile,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  storeSettings,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';
import { test as hosted } from './hosted';
import { lookingAt } from './sizes';

const code = (page: Page) => page.getByRole('textbox', { name: /code|koodi/ });
const verdict = (page: Page) => page.locator('.script-status');
const tab = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const names = (page: Page) => page.evaluate(() => window.cellfall.game!.systems.map(({ system }) => system.name));
const sourceOf = (declared: string) =>
  `import * as c from 'cellfall';\nexport default c.defineSystem({ name: 'mine',\n${declared} });`;

async function write(page: Page, source: string) {
  await code(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

async function openEditor(page: Page) {
  await openMenu(page);
  await go(page, 'w', 'workbench');
  await page.keyboard.press('w');
  await expect(code(page)).toBeFocused();
}

async function save(page: Page, name: string) {
  await tab(page, 'Save, share');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.keyboard.press('Enter');
  await expect(page.locator('.kept')).toHaveText('Saved in Solo');
}

test('a system is written, mended and undone in the running game, and no text is lost', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openMenu(page);
  await go(page, 'w', 'workbench');
  const game = await page.evaluateHandle(() => window.cellfall.game);
  expect(fetched.filter((url) => /bridge|wasm|code-editor/.test(url))).toEqual([]);
  await button(page, 'Write a system').click();
  await expect(code(page)).toBeFocused();
  // A stall does not pause it.
  await page.evaluate(() => {
    for (const endMs = Date.now() + 1100; Date.now() < endMs;);
  });
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('A gust');

  await write(page, codeBlocks('../README.md', 'ts')[0]);
  await expect.poll(() => names(page)).toContain('bounty');
  expect(await names(page)).not.toContain('breeze');
  await page.keyboard.type('\nconst wrong = stackHei', { delay: 20 });
  await expect(page.locator('.cm-completionInfo')).toHaveText('Gives the number of rows up to the highest cell.');
  // The list takes no Enter in its first moment.
  await page.waitForTimeout(200);
  await page.keyboard.press('Enter');
  await expect(code(page)).toContainText('import { stackHeightOf, BonusEarned');
  await page.keyboard.insertText(' +;');
  await expect(verdict(page)).toHaveText(/^Line 1\d: Unexpected token. The last good version is running.$/);
  await expect(page.locator('.cm-lintRange-error')).toContainText('const wrong');
  expect(await page.evaluate((game) => game === window.cellfall.game, game)).toBe(true);

  // Straight after a key, with the focus still in the code.
  await page.keyboard.insertText(' // <b>last</b>');
  await page.reload();
  await expect(code(page)).toContainText('+; // <b>last</b>');
  expect(await names(page)).toContain('bounty');
  await page.goBack();
  await expectScreen(page, 'menu');
  await page.goForward();
  await expect(code(page)).toContainText('<b>last</b>');

  const other = await page.context().newPage();
  await other.goto('#/workbench');
  await other.getByRole('combobox', { name: 'Start from' }).selectOption({ index: 0 });
  await tab(other, 'Code');
  await expect(code(other)).toContainText('<b>last</b>');
  await other.close();

  await button(page, 'Undo').click();
  await expect(code(page)).toContainText("name: 'breeze'");
  await expect.poll(() => names(page)).toContain('breeze');
});

test('on a phone, where the code hides the well, one press goes back and plays', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openEditor(page);
  await expect(button(page, 'Resume')).toBeAttached();
  await button(page, 'Play it').click();
  await expect(page.getByRole('application')).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole('log')).toContainText('A gust');
  await expect(button(page, 'Pause')).toBeAttached();
});

test('an endless loop pauses the game at its line, and a reload does not run into it', async ({ page }) => {
  await openEditor(page);
  await write(page, sourceOf('everyMs: 100, run() {\nwhile (true); }'));
  await expect(verdict(page)).toHaveText(/^Line 4: It took over 1,000,000 steps.*The last good version is running.$/);
  const late = sourceOf(
    "actions: ['zap'], keys: { zap: { label: 'Zap', key: 'KeyB' } }, onlyOnEvents: true, run(_, { takeInput }) {\nif (takeInput()) for (;;); }",
  );
  await write(page, late);
  await expect.poll(() => names(page)).toContain('mine');
  await page.keyboard.press('Escape');
  await page.keyboard.press('b');
  await expect(page.getByRole('alert')).toContainText('In the script "script", line 4: It took over');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('line 4');
  expect((await view(page)).timeMs).toBeLessThan(100);
  await button(page, 'Restart').click();
  await playFor(page, 100);

  await save(page, 'Trap');
  await openMenu(page);
  await go(page, 'Enter', 'game');
  await page.keyboard.press('Space');
  const { board } = await playFor(page, 300);
  await page.keyboard.press('b');
  await expect(pauseMenu(page)).toContainText('In the script "script", line 4');
  await page.reload();
  await expect(pauseMenu(page)).toBeVisible();
  await answer(page, 'Resume');
  expect((await playFor(page, 500)).board).toEqual(board);
});

test('a dropped file is added, and its link, trial, replay and backup play in another browser @long', async ({
  page,
  browser,
  site,
}) => {
  await openMenu(page);
  await dropFile(
    page,
    'pairs.js',
    `\ufeff${readFileSync('tests/fixtures/release-865ce90/pairs.js', 'utf8').replaceAll('\n', '\r\n')}`,
  );
  await expect(verdict(page)).toContainText('It runs as it is written.');
  await expect.poll(async () => (await view(page)).active?.cells.length).toBe(2);
  await playFor(page, 200);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await tab(page, 'Try 100×');
  await page.locator('.panel .primary').click();
  await expect(page.getByRole('figure', { name: 'Score' })).toBeVisible({ timeout: 60_000 });
  await button(page, 'Cancel').click();
  await save(page, 'Twos');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await openMenu(page);
  await go(page, 'Enter', 'game');
  await page.keyboard.press('Space');
  await playFor(page, 300);
  const replay = await page.evaluate(() => JSON.stringify(window.cellfall.game!.replay()));
  await openMenu(page);
  await go(page, 's', 'settings');
  await tab(page, 'Saves');
  const backup = readFileSync(await downloadBy(page, 'Export everything'), 'utf8');

  const stranger = async () => (await browser.newContext({ baseURL: site, reducedMotion: 'reduce' })).newPage();
  const [linked, watching, restored] = [await stranger(), await stranger(), await stranger()];
  await linked.goto(link);
  await expect(linked.locator('.notices')).toContainText('This ruleset has a script');
  await tab(linked, 'Code');
  await expect(code(linked)).toContainText('Pairs: a colour-matching game');
  expect(await names(linked)).toContain('pop');
  await openMenu(watching);
  await dropFile(watching, 'replay.json', replay);
  await expectScreen(watching, 'replay');
  await watching.reload();
  await button(watching, 'Read pairs').click();
  await expect(watching.locator('.script-source')).toContainText('export const pairs');
  await openMenu(restored);
  await dropFile(restored, 'backup.json', backup);
  await restored.locator('.dialog .primary').click();
  await expect(restored.locator('.notices p')).toBeVisible();
  await restored.goto('#/solo');
  await restored.reload();
  await expect(restored.getByText('Twos').first()).toBeVisible();
  for (const each of [linked, watching, restored]) await each.context().close();
});

hosted('gravity is changed in one browser, and a friend plays against it in another', async ({ visit }) => {
  const ada = await visit();
  await storeSettings(ada, {
    lastName: 'Ada',
    match: { opponent: 1, wins: 1, mode: 'tuned:Heavy', attackTable: 'charging' },
  });
  await ada.goto('#/workbench');
  await button(ada, 'gravity').click();
  await button(ada, 'Edit a copy').click();
  await expect(code(ada)).toContainText('MICROS_PER_TICK');
  await write(ada, readFileSync('src/systems/gravity.ts', 'utf8').replace('PER_TICK = 1000', 'PER_TICK = 8000'));
  await save(ada, 'Heavy');
  await ada.goto('#/versus');
  await tab(ada, 'Online');
  await button(ada, 'Make a room').click();
  const bea = await visit(new URL(await ada.getByRole('textbox', { name: 'The room’s link' }).inputValue()).hash);
  await bea.getByRole('textbox', { name: 'Your name' }).fill('Bea');
  await bea.keyboard.press('Enter');
  await button(bea, 'Read gravity').click();
  await expect(bea.locator('.script-source')).toContainText('PER_TICK = 8000');
  await answer(bea, 'Close');
  for (const page of [ada, bea]) await button(page, 'Ready').click();
  for (const page of [ada, bea])
    await expect(page.locator('.playground').first()).toHaveAttribute('data-phase', 'playing');
  await bea.reload();
  await bea.waitForFunction(() => window.cellfall.game?.view().board.join('').match(/[A-Z]/));
  expect((await view(bea)).timeMs).toBeLessThan(18_000);
  await topOut(ada);
  for (const page of [ada, bea]) await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bea wins');
  await expect(button(bea, 'Read gravity')).toBeVisible();
});

test('in fi, the code fits every size and passes axe @long', async ({ page }) => {
  const faults: string[] = [];
  const look = lookingAt(page, faults);
  await storeSettings(page, { language: 'fi' });
  await page.goto('#/workbench');
  await tab(page, 'Koodi');
  await look('examples');
  await page.getByRole('button', { name: /^laser/ }).click();
  await code(page).press('(');
  await expect(verdict(page)).toContainText('Rivi 1');
  await look('code');
  expect([faults, await violationsOf(page)]).toEqual([[], []]);
});

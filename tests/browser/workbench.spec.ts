import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  cellsPlaced,
  chooseMode,
  clearLine,
  column,
  expectScreen,
  go,
  openMenu,
  playFor,
  row,
  startGame,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const exact = (page: Page, name: string) => page.getByRole('textbox', { name: `${name}, exact value` });
const listed = (page: Page) => page.locator('.system-name').allTextContents();
const running = (page: Page) =>
  page.evaluate(() => window.cellfall.game!.systems.map(({ system, params }) => [system.name, params]));

async function openBench(page: Page) {
  await openMenu(page);
  await page.keyboard.press('w');
  await expect(page.getByRole('application')).toBeFocused();
}

async function add(page: Page, name: string) {
  await button(page, 'Add a system').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${name} `) })
    .click();
}

async function type(page: Page, name: string, value: string) {
  await exact(page, name).fill(value);
  await page.keyboard.press('Enter');
}

test('systems are added and reordered, the play changes, and the link opens in a fresh profile', async ({
  page,
  browser,
}) => {
  await openBench(page);
  await page.getByRole('switch', { name: 'Run gravity' }).click();
  const height = await row(page);
  await add(page, 'wind');
  await expect(page.getByRole('application')).toBeFocused();
  await type(page, 'everyMs', '50');
  await page.getByRole('radio', { name: 'left' }).check();
  await playFor(page, 1100);
  expect([await column(page), await row(page)]).toEqual([0, height]);

  await page.locator('[data-system=lock]').evaluate((row) => row.scrollIntoView());
  const [from, to] = await Promise.all(
    ['spawn', 'line-clear'].map((name) => page.locator(`[data-system=${name}] .grip`).boundingBox()),
  );
  await page.mouse.move(from!.x + 8, from!.y + 12);
  await page.mouse.down();
  // The list looks at the pointer on a timer, so the drag goes on until the row has arrived.
  await expect(async () => {
    await page.mouse.move(to!.x + 8, to!.y + 8, { steps: 3 });
    await page.mouse.move(to!.x + 8, to!.y + 4);
    expect((await listed(page)).join()).toContain('lock,spawn,line-clear');
  }).toPass();
  await page.mouse.up();
  await expect(page.locator('[data-system=spawn] .caution')).toContainText('It runs before line-clear');

  await button(page, 'speed').focus();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(button(page, 'speed')).toBeFocused();
  const rules = await running(page);
  expect(rules.map(([name]) => name).join()).toContain('lock,spawn,line-clear,speed,scoring');

  await panel(page, 'Save, share');
  const link = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(link).toHaveValue(/#ruleset=/);
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await link.inputValue());
  await expect(friend.getByRole('application')).toBeVisible();
  expect([await running(friend), await listed(friend)]).toEqual([rules, await listed(page)]);
  await friend.context().close();

  await button(page, 'Undo').click();
  expect((await listed(page)).join()).toContain('spawn,line-clear,scoring,speed');
  await button(page, 'Reset to Classic').click();
  expect(await listed(page)).not.toContain('wind');
});

test('the game is played, paused, stepped, slowed and inspected, and its well changed', async ({ page }) => {
  await page.clock.install();
  await openBench(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeVisible();
  const { timeMs, board } = await view(page);
  await button(page, '+ Tick').click();
  expect((await view(page)).timeMs).toBe(timeMs + 1);
  await button(page, '+ Piece').click();
  expect(cellsPlaced(await view(page))).toBe(8);

  const x = board.at(-1)!.search(/[^.]/);
  const { width, height } = (await page.locator('.picker').boundingBox())!;
  await page.locator('.picker').click({ position: { x: ((x + 0.5) * width) / 10, y: height - 5 } });
  await expect(page.getByRole('region', { name: 'Cell' })).toContainText(
    new RegExp(`Entity \\d+Position x: ${x}, y: 0Color.*Locked`),
  );
  await expect(page.getByRole('region', { name: 'Latest events' })).toContainText('PieceLocked');
  await expect(page.locator('.cost')).toHaveCount(0);
  await expect(page.locator('[data-system=gravity] .about')).toBeVisible();
  await page.getByRole('radiogroup', { name: 'Timings' }).getByRole('radio', { name: 'On' }).click();
  await button(page, '+ Tick').click();
  await expect(page.locator('[data-system=gravity] .cost')).toHaveText(/^[\d.]+ µs$/);

  await panel(page, '0.1×');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await button(page, 'Resume').dispatchEvent('click');
  const slowFromMs = (await view(page)).timeMs;
  await page.clock.runFor(500);
  expect((await view(page)).timeMs - slowFromMs).toBeCloseTo(50, -1);
  await page.clock.resume();

  await panel(page, 'Well');
  await type(page, 'Width', '4');
  await page.getByRole('radio', { name: 'Pentominoes' }).click();
  await expect(page.getByRole('alert')).toContainText('needs a width of 5');
  await type(page, 'Width', '12');
  await panel(page, 'Pentominoes');
  await button(page, '+ Piece').click();
  expect([(await view(page)).board[0].length, (await view(page)).active!.cells.length]).toEqual([12, 5]);
});

test('the autoplayer tries a ruleset 100 times beside its base, and can be cancelled @long', async ({ page }) => {
  await openBench(page);
  await page.getByRole('switch', { name: 'Run scoring' }).click();
  await button(page, 'Pause').click();
  await panel(page, 'Try 100×');
  await button(page, 'Try it 100 times').click();
  await expect(page.locator('.strip circle').first()).toBeAttached();
  await button(page, 'Cancel').click();
  expect(Number(await page.locator('progress').getAttribute('value'))).toBeLessThan(100);

  await type(page, 'Cap', '2');
  await type(page, 'Pace', '8');
  await button(page, 'Try it 100 times').click();
  // Time, score and lines, for two rulesets.
  await expect(page.locator('.strip circle')).toHaveCount(600, { timeout: 60_000 });
  await expect(page.getByRole('figure', { name: 'Score' }).locator('.strip')).toHaveText([
    /This ruleset.*median 0$/,
    /Classic.*median [1-9]\d\d$/,
  ]);
});

test('a saved ruleset is in Solo with a top five of its own, and goes through a file', async ({ page }) => {
  await openBench(page);
  await add(page, 'fading');
  await panel(page, 'Save, share');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Dusk</b>');
  await page.keyboard.press('Enter');
  await expect(page.locator('.outcome')).toContainText('is in Solo, with');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download file').click()]);
  const text = readFileSync(await download.path(), 'utf8');

  await button(page, 'Reset to Classic').click();
  const pick = (content: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  for (const [content, cause] of [
    [text.replace('"fading"', '"fog"'), 'the system "fog"'],
    [text.padEnd(1_200_000), 'the limit is 1 MB'],
  ]) {
    await pick(content);
    await expect(page.locator('.outcome')).toContainText(cause);
    expect(await listed(page)).not.toContain('fading');
  }
  await pick(text);
  await expect(button(page, 'fading')).toBeAttached();

  await openMenu(page);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('<b>Dusk</b>');
  await startGame(page);
  await clearLine(page);
  await topOut(page);
  await expectScreen(page, 'name-entry');
  await openMenu(page);
  await page.keyboard.press('l');
  await expect(page.locator('tbody tr:not(.vacant)')).toHaveCount(1);
  await panel(page, 'Classic');
  await expect(page.locator('.heading')).toContainText('Classic');
  await expect(page.locator('tbody tr:not(.vacant)')).toHaveCount(0);
});

test('the keyboard alone adds, moves and removes, and the draft outlasts a reload, and is not lost to another mode', async ({
  page,
}) => {
  await openBench(page);
  await page.keyboard.press('n');
  await expect(page.locator('.catalogue button').first()).toBeFocused();
  await page.getByRole('button', { name: /^autoplay / }).press('Enter');
  await expect(button(page, 'autoplay')).toBeFocused();
  await page.keyboard.press('Alt+ArrowUp');
  expect((await listed(page)).join()).toContain('spawn,autoplay,record-color');

  await openBench(page);
  expect(await listed(page)).toContain('autoplay');
  await button(page, 'Menu').click();
  await chooseMode(page, 'Sprint');
  await go(page, 'Escape', 'menu');
  await page.keyboard.press('w');
  await expect(button(page, 'autoplay')).toBeAttached();
  await page.getByLabel('Start from').selectOption('sprint');
  await expect(button(page, 'line-goal')).toBeAttached();
  await page.keyboard.press('u');
  await expect(button(page, 'autoplay')).toBeAttached();

  for (const key of ['l', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Remove').press('Enter');
  await expect(button(page, 'drop-guard')).toBeFocused();
  expect(await listed(page)).not.toContain('deal');
});

test('a cut-off link is explained, and the menu stays', async ({ page }) => {
  await page.goto('./#ruleset=eJyrVkrLL8pNLFGyUkpOzclJS8zJ');
  await expect(page.getByText('This link is cut off or damaged')).toBeVisible();
  await expectScreen(page, 'menu');
});

test("the autoplayer plays behind the menu, unless motion is unwanted, and is not the player's game", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openMenu(page);
  await expect(page.locator('.demo canvas')).toBeVisible();
  const picture = () => page.screenshot({ animations: 'disabled' });
  const before = await picture();
  await expect.poll(async () => (await picture()).equals(before)).toBe(false);
  expect(await page.evaluate(() => window.cellfall.game)).toBeNull();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page);
  await page.keyboard.press('p');
  await button(page, 'Menu').click();
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
  await expect(page.locator('.skyline')).toBeVisible();
});

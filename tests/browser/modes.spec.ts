import { DEFAULT_KEYS } from '../../src/formats/settings/bindings';
import { formatTime } from '../../src/locales/format';
import {
  chooseMode,
  clearLine,
  column,
  expectScreen,
  openMenu,
  playFor,
  playUntil,
  startGame,
  startWith,
  storeScores,
  tap,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

const figure = (page, label: string) =>
  page.locator('.stat', { has: page.getByText(label, { exact: true }) }).locator('dd');

test('a Sprint is finished by key presses, with splits, a time and a summary @long', async ({ page }) => {
  test.slow();
  await openMenu(page);
  const pace = [10, 20, 30, 40].map((lines) => [lines * 60_000, lines]);
  await storeScores(page, [{ board: 'sprint', name: 'Slow', timeMs: 2_400_000, lines: 40, pace }]);
  await chooseMode(page, 'Sprint');
  await startGame(page);
  await playUntil(page, ({ lines }) => lines >= 10);
  await expect(figure(page, 'At 10 lines')).toHaveText(/^−\d+\.\d{3}$/);
  await playUntil(page, () => false);
  const { status, timeMs } = await view(page);
  expect(status).toBe('won');

  await expectScreen(page, 'name-entry');
  await page.keyboard.type('Quick');
  await page.keyboard.press('Enter');
  await expect(page.locator('tbody tr:not(.vacant)')).toHaveText([
    new RegExp(`Quick.*${formatTime(timeMs)}`),
    /Slow.*40:00\.000/,
  ]);
  await expect(figure(page, 'Keys/piece')).toHaveText(/^[2-6]\.\d\d$/);
  await expect(page.locator('.clears')).toContainText('Single');
  await expect(page.locator('.pace polyline')).toHaveCount(2);
});

test('DAS charges in the countdown and through a restart, and a lost race restarts at once @long', async ({ page }) => {
  await startWith(page, { mode: 'sprint', dasMs: 500, arrMs: 0 });
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('r');
  await expect(page.getByRole('timer')).toBeVisible();
  await playFor(page, 2);
  expect(await column(page)).toBe(0);
  await page.keyboard.up('ArrowLeft');

  await topOut(page);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('r');
  await expect(page.getByRole('timer')).toBeVisible();
  await playFor(page, 2);
  expect(await column(page)).toBe(0);
  await page.keyboard.up('ArrowLeft');
  await topOut(page);
  await expect(page.locator('.verdict')).toContainText('Only a game that reaches its goal is ranked');
});

test('Marathon starts at the chosen level, with hold, five previews and named clears', async ({ page }) => {
  await openMenu(page);
  await chooseMode(page, 'Marathon');
  await page.getByRole('slider', { name: 'Starting level' }).fill('2');
  await startGame(page);
  await expect(figure(page, 'Level')).toHaveText('2');
  await expect(page.getByRole('region', { name: 'Next' }).getByRole('img')).toHaveCount(5);
  const { piece } = (await view(page)).active!;
  await page.keyboard.press('c');
  await expect(page.getByRole('region', { name: 'Hold' }).getByRole('img')).toHaveAccessibleName(`${piece} piece`);
  await clearLine(page);
  await expect(page.locator('.callout')).toContainText(/Single|Double|Triple|Quad/);
});

test('Ultra ends when its time is up, and is ranked by score', async ({ page }) => {
  await startWith(page, { mode: 'ultra' });
  await expect(figure(page, 'Time left')).toHaveText(/^1:[45]\d\.\d$/);
  await page.keyboard.press('Space');
  // Left alone for two minutes, the stack would top out.
  await page.evaluate(() => void (window.cellfall.game!.world.clock.timeMs = 119_500));
  await expectScreen(page, 'name-entry');
  expect(await view(page)).toMatchObject({ status: 'won', timeMs: 120_000 });
  await expect(page.locator('.headline')).toHaveText(String((await view(page)).score));
});

test('Zen is finished from the pause menu, with a result and no leaderboard', async ({ page }) => {
  await startWith(page, { mode: 'zen', keys: { ...DEFAULT_KEYS, pause: ['Enter'] } });
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectScreen(page, 'leaderboard');
  await expect(figure(page, 'Pieces')).toHaveText('1');
  await expect(page.getByRole('table')).toHaveCount(0);
});

test('each key press is in the very next frame that is drawn', async ({ page }) => {
  await startWith(page, { mode: 'zen', dasMs: 500 });
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas')!;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true })!;
    const { game } = window.cellfall;
    const cellPx = canvas.width / 10;
    const frames: string[] = (window['frames seen'] = []);
    // The game asked for its next frame before the key came, so this runs just after it, in the same frame.
    const look = (before: number) => {
      copy.clearRect(0, 0, canvas.width, canvas.height);
      copy.drawImage(canvas, 0, 0);
      const { cells } = game!.view().active!;
      const isPainted = cells.every(
        ([x, y]) => copy.getImageData((x + 0.5) * cellPx, canvas.height - (y + 0.5) * cellPx, 1, 1).data[3] > 250,
      );
      frames.push(`${cells[0][0] - before} ${isPainted}`);
    };
    let before = game!.view().active!.cells[0][0];
    window.addEventListener('keydown', () =>
      requestAnimationFrame(() => {
        look(before);
        before = game!.view().active!.cells[0][0];
      }),
    );
  });
  for (let press = 0; press < 20; press++) {
    await tap(page, press % 2 ? 'ArrowRight' : 'ArrowLeft');
    await playFor(page, 5);
  }
  expect(await page.evaluate(() => window['frames seen'])).toEqual(Array(10).fill(['-1 true', '1 true']).flat());
});

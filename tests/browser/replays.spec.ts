import { execFileSync } from 'node:child_process';
import { playReplay } from 'cellfall';
import { writeLink } from '../../src/formats/reading/link';
import { REPLAY } from '../../src/formats/replay/replay';
import { fixture } from '../support/fixtures';
import {
  button,
  cellsPlaced,
  clearLine,
  downloadBy,
  dropFile,
  expectScreen,
  openMenu,
  playFor,
  startWith,
  storeSettings,
  tap,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

const sprint = fixture('replays/sprint.json');

async function pressAll(page, ...keys: string[]) {
  for (const key of keys) {
    await tap(page, key);
    await playFor(page, 70);
  }
}

test('a game played here verifies in Node, and is watched from its leaderboard and by its link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await startWith(page, { mode: 'marathon' });
  await page.keyboard.down('ArrowLeft');
  await playFor(page, 300);
  await page.keyboard.up('ArrowLeft');
  await pressAll(page, 'c', 'ArrowDown');
  await clearLine(page);
  const { score, timeMs } = await topOut(page);
  await expectScreen(page, 'name-entry');

  await openMenu(page);
  await page.keyboard.press('l');
  await button(page, 'Watch').click();
  await expectScreen(page, 'replay');

  const path = await downloadBy(page, 'Download');
  const printed = execFileSync(process.execPath, ['dist/cli/cellfall.js', 'verify', path, '--json'], {
    encoding: 'utf8',
  });
  expect(JSON.parse(printed)).toMatchObject({ mode: 'marathon', status: 'lost', score, timeMs });

  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press('Escape');
  await expectScreen(page, 'leaderboard');
  await page.goto(link);
  await expect(page.locator('.deck .heading')).toContainText(score.toLocaleString('en'));
});

test('the viewer steps, seeks and shows keys; a pin keeps the replay; Play from here is unranked', async ({ page }) => {
  await openMenu(page);
  await dropFile(page, 'sprint.json', `\uFEFF${JSON.stringify(sprint, null, 2).replaceAll('\n', '\r\n')}`);
  await expectScreen(page, 'replay');
  for (const key of ['Space', 'Home', 'ArrowRight', 'Period', 'Period', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.locator('.scrubber')).toContainText('Piece 3 of');
  await expect(page.locator('[data-lit=true]')).toHaveAttribute('data-action', 'hard-drop');
  await page.getByRole('slider').fill('31000');
  const then = playReplay(sprint, { untilMs: 31_000 }).view();
  await expect(page.locator('.stat').first()).toContainText(String(40 - then.lines));
  await button(page, 'Pin').click();
  await expect(button(page, 'Unpin')).toBeVisible();

  await page.keyboard.press('t');
  await expectScreen(page, 'game');
  expect(await view(page)).toMatchObject({ board: then.board, next: then.next, score: then.score });
  await playFor(page, 1);
  await topOut(page);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  await button(page, 'Finish and see the result').click();
  await expect(page.locator('.verdict')).toContainText('Practice is not ranked');

  await openMenu(page);
  await page.keyboard.press('h');
  await page.getByRole('radio', { name: 'Pinned' }).click();
  await expect(page.locator('.games li')).toContainText(['Shared']);
});

test('a bad file or link is refused with its cause, and an altered replay is marked', async ({ page, site }) => {
  await openMenu(page);
  await dropFile(page, '<b>half.json', JSON.stringify(sprint).slice(0, 999));
  await expect(page.locator('.notices')).toContainText(/“<b>half.json” was not opened.*cut off/);
  const link = (await writeLink(site, REPLAY, { ...sprint, seed: 12 }))!;
  await page.goto(link.slice(0, -9));
  await expect(page.locator('.notices p')).toHaveText([/link is cut off/]);
  await page.keyboard.press('h');
  await page.getByRole('textbox').fill(link.replace(/.{60}/g, '$& '));
  await expect(page.getByRole('alert')).toContainText('At 0:10.000 the game differs');
});

test('a long replay shows its progress, and can be cancelled', async ({ page }) => {
  const zen = fixture('replays/zen.json');
  const timeMs = 24 * 3_600_000;
  await openMenu(page);
  await dropFile(
    page,
    'day.json',
    JSON.stringify({
      ...zen,
      result: { ...zen.result, timeMs },
      stretches: Array.from({ length: timeMs / 10_000 }, (_, index) => ({
        inputs: '',
        untilMs: (index + 1) * 10_000,
        hash: '',
      })),
    }),
  );
  await expect(page.getByRole('progressbar', { name: 'Loading the game' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectScreen(page, 'menu');
});

test('practice has undo, redo, a hint and the trainer; ranked play has none', async ({ page }) => {
  await startWith(page, { mode: 'marathon', trainer: true });
  await pressAll(page, 'ArrowLeft', 'ArrowRight', 'Space', 'u', 'h');
  expect(cellsPlaced(await view(page))).toBe(4);
  await expect(page.locator('.stat', { hasText: 'Faults' })).toContainText('1');
  await expect(page.locator('.advice')).toHaveCount(0);

  await storeSettings(page, {});
  await page.keyboard.press('p');
  await expectScreen(page, 'game');
  await pressAll(page, 'Space', 'c', 'Space');
  const { board, hold, score } = await view(page);
  await pressAll(page, 'u');
  expect([cellsPlaced(await view(page)), (await view(page)).hold]).toEqual([4, null]);
  await pressAll(page, 'y', 'h');
  expect(await view(page)).toMatchObject({ board, hold, score });
  await expect(page.locator('.advice i')).toHaveCount(4);

  await pressAll(page, 'ArrowLeft', 'ArrowRight', 'ArrowLeft', 'Space');
  await expect(page.locator('.advice kbd')).toHaveText(['←', 'Space']);
  expect((await view(page)).board).toEqual(board);
  await pressAll(page, 'ArrowLeft', 'Space');
  expect(cellsPlaced(await view(page))).toBe(12);
  await expect(page.locator('.advice')).toHaveCount(0);

  await topOut(page);
  await button(page, 'Menu').click();
  await page.keyboard.press('h');
  await expect(page.locator('.games li')).toContainText(['Practice']);
});

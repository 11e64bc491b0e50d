import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { playPegReplay } from 'cellfall/pegs';
import { fixture } from '../support/fixtures';
import {
  button,
  downloadBy,
  dropFile,
  expectAllInSight,
  expectScreen,
  openMenu,
  playFor,
  startGame,
  topOut,
  view,
} from './driver';
import { expect, test } from './fixtures';

/** A point of the board, in metres, on the screen. */
async function pointOf(page, selector: string, x: number, y: number) {
  const box = (await page.locator(selector).boundingBox())!;
  return [box.x + (x * box.width) / 12, box.y + box.height - (y * box.width) / 12] as const;
}

async function openPegs(page) {
  await openMenu(page);
  await page.keyboard.press('g');
  await expectScreen(page, 'levels');
}

test('a level is built and won by pointer, verifies in Node, and is sought in the viewer', async ({ page }) => {
  await openPegs(page);
  await button(page, 'New level').click();
  await expect(page.locator('.easel > p')).toHaveText('It has no pegs.');
  const click = async (x: number, y: number) => page.mouse.click(...(await pointOf(page, '.canvas', x, y)));
  const drag = async (from: [number, number], to: [number, number]) => {
    await page.mouse.move(...(await pointOf(page, '.canvas', ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, '.canvas', ...to)), { steps: 3 });
    await page.mouse.up();
  };
  await drag([1, 10], [11, 10]);
  await expect(page.locator('.canvas > g').first().locator('> *')).toHaveCount(14);
  await page.getByRole('radio', { name: /Erase/ }).click();
  await drag([0.2, 10], [11.8, 10]);
  await page.getByRole('radio', { name: /Place/ }).click();
  await click(3, 8);
  await click(6, 14.5);
  await expect(page.locator('.easel > p')).toHaveText('That is the cannon’s lane.');
  await page.getByRole('radio', { name: 'Block' }).click();
  await click(3.5, 8);
  await expect(page.locator('.easel > p')).toHaveText('It would overlap another item.');
  await click(2, 4);
  await page.getByRole('radio', { name: /Select/ }).click();
  await click(2, 4);
  await drag([2, 4.925], [1, 5]);
  await drag([3, 8], [6.25, 12]);
  await drag([6.9, 12], [7.15, 12]);
  await button(page, 'Save').click();
  expect(JSON.parse(readFileSync(await downloadBy(page, 'Download'), 'utf8')).items).toEqual([
    { kind: 'blue', x: 6.25, y: 12, radius: 0.5 },
    { kind: 'block', x: 2, y: 4, width: 2, height: 0.25, angle: 45 },
  ]);

  await button(page, 'Levels').click();
  await button(page, 'Play').click();
  await expectScreen(page, 'game');
  await page.mouse.click(...(await pointOf(page, '.peg-board', 3, 15.8)));
  expect(await playFor(page, 50)).toMatchObject({ ballsInPlay: 0 });
  await page.mouse.click(...(await pointOf(page, '.peg-board', 6.4, 12)));
  await playFor(page, 40_000);
  await expect(page.getByRole('heading')).toHaveText('You won!');
  const { timeMs } = await view(page);

  await button(page, 'Watch').click();
  const path = await downloadBy(page, 'Download');
  const printed = execFileSync(process.execPath, ['dist/cli/cellfall.js', 'verify', path, '--json'], {
    encoding: 'utf8',
  });
  expect(JSON.parse(printed)).toMatchObject({ status: 'won', score: 2, timeMs });
});

test('the viewer shows at any time what Node plays', async ({ page }) => {
  const replay = fixture('peg-replays/mandala.json');
  await openMenu(page);
  await dropFile(page, 'mandala.json', JSON.stringify(replay));
  await expectScreen(page, 'replay');
  await button(page, 'Pause').click();
  for (const untilMs of [25_000, 9000, 22_222]) {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(untilMs));
    const { pegsLeft } = (await playPegReplay(replay, { untilMs })).view();
    await expect(page.locator('.stat', { hasText: 'Pegs' })).toHaveText(`Pegs${pegsLeft}`);
  }
  await page.keyboard.press('t');
  await expectScreen(page, 'game');
  expect((await view(page)).timeMs).toBeGreaterThanOrEqual(22_222);
});

test('the keys aim, switch and fire, and a game is continued after a reload', async ({ page }) => {
  await openPegs(page);
  await page.getByRole('radio', { name: /Haunted House/ }).click();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  await page.keyboard.down('ArrowLeft');
  await playFor(page, 700);
  await page.keyboard.up('ArrowLeft');
  for (const key of ['c', 'Space']) await page.keyboard.press(key);
  const { balls } = await playFor(page, 20);
  expect([balls[0].kind, balls[0].x < 5.8]).toEqual(['spooky', true]);
  await page.keyboard.press('Escape');
  const { ammo, loaded, timeMs } = await view(page);
  await openMenu(page);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expectScreen(page, 'game');
  // Letting go of the keys takes a tick.
  expect(await view(page)).toMatchObject({ ammo, loaded, ballsInPlay: 1, timeMs: expect.closeTo(timeMs, -1) });
});

test("the Workbench switches a system off, and that goes with the editor's level", async ({ page }) => {
  await openPegs(page);
  await page.keyboard.press('e');
  await button(page, 'Workbench').click();
  await page.locator('[data-system=bucket] [role=switch]').click();
  await button(page, 'Back to the editor').click();
  await button(page, 'Test').click();
  await expectScreen(page, 'game');
  const names = await page.evaluate(() => window.cellfall.game!.systems.map(({ system }) => system.name));
  expect(names.slice(0, 2)).toEqual(['cannon', 'physics']);
});

test('a level with a slip in its list opens in the Workbench, which says so', async ({ page }) => {
  await openMenu(page);
  const systems = [{ name: 'canon' }, { name: 'physics', params: { gravity: 99 } }];
  await dropFile(page, 'slip.json', JSON.stringify({ ...fixture('formats/peg-level-1.json'), systems }));
  await expect(page.locator('.level-details')).toContainText('"canon"');
  await page.keyboard.press('e');
  await button(page, 'Workbench').click();
  await page.locator('[data-system=physics] [role=switch]').click();
  await expect(page.locator('.toolbar .warning')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.locator('.toolbar .warning')).toContainText('left out');
});

test('falling blocks fetch nothing of the physics until their stack is shattered', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => void (response.url().endsWith('.js') && scripts.push(response.text().catch(() => ''))),
  );
  const hasPegs = async () => /RawRigidBodySet|ShotFired/.test((await Promise.all(scripts)).join());
  await openMenu(page);
  await startGame(page);
  const { board } = await topOut(page);
  await expectScreen(page, 'leaderboard');
  expect(await hasPegs()).toBe(false);
  await button(page, 'Shatter').click();
  await expectScreen(page, 'game');
  expect([await hasPegs(), (await view(page)).pegsLeft]).toEqual([true, board.join('').replaceAll('.', '').length]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('all of the game is in sight, and a tap fires', async ({ page }) => {
    await openPegs(page);
    await button(page, 'Play').tap();
    await expectScreen(page, 'game');
    await expectAllInSight(page, 'canvas, .stat, .ammo, .pause-button');
    await page.touchscreen.tap(...(await pointOf(page, '.peg-board', 9, 10)));
    expect((await playFor(page, 20)).balls[0].x).toBeGreaterThan(6.3);
  });

  test('nothing overlaps in the game or the viewer, upright or on its side @long', async ({ page }) => {
    const atEachSize = async (parts: string) => {
      for (const [width, height] of [
        [640, 360],
        [844, 390],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(() => expectAllInSight(page, `canvas, .stat, .ammo .button, ${parts}`)).toPass({
          timeout: 15_000,
        });
      }
    };
    await openPegs(page);
    await button(page, 'Play').tap();
    await expectScreen(page, 'game');
    await atEachSize('.pause-button');
    await openMenu(page);
    await expect(button(page, 'Pegs')).toBeInViewport({ ratio: 1 });
    await dropFile(page, 'replay.json', JSON.stringify(fixture('peg-replays/fireworks.json')));
    await expectScreen(page, 'replay');
    await atEachSize('.deck');
  });
});

test("the Workbench's undo stops before the editor's own steps", async ({ page }) => {
  await openMenu(page);
  for (const [key, screen] of [
    ['g', 'levels'],
    ['n', 'editor'],
  ]) {
    await page.keyboard.press(key);
    await expectScreen(page, screen);
  }
  await page.locator('.canvas').click();
  await page.keyboard.press('w');
  const bucket = page.getByRole('switch', { name: 'Run bucket' });
  await bucket.click();
  for (const [keys, isOn] of [
    ['Control+z', true],
    ['Control+z', true],
    ['Control+y', false],
    ['Control+z', true],
  ] as const) {
    await page.keyboard.press(keys);
    await expect(bucket).toBeChecked({ checked: isOn });
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Restart').click();
  await expect.poll(async () => (await view(page)).pegsLeft).toBe(1);
});

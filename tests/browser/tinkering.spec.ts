import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { codeBlocks } from '../support/manual';
import { button, cellsPlaced, chooseMode, expectScreen, go, pauseMenu, playFor, startGame, view } from './driver';

const [crumble, ruins] = codeBlocks('tuning.md', 'ts');
const wholeCrumble = readFileSync('examples/crumble.ts', 'utf8');

let root: string;
let server: Awaited<ReturnType<typeof createServer>>;
const write = (path: string, code: string) => writeFileSync(join(root, 'src', path), code);

// The demo behind the menu shows that the server has compiled the whole game.
test.use({ reducedMotion: 'no-preference' });

// One after the other, so that they share the server.
test.describe.configure({ mode: 'default' });

// The development server, on a copy of the source that the test can write to.
test.beforeAll(async () => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'cellfall-')));
  for (const name of [
    'src',
    'docs',
    'examples',
    'scripts',
    'public',
    'index.html',
    'package.json',
    'tsconfig.json',
    'vite.config.js',
  ])
    cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  server = await createServer({
    root,
    cacheDir: join(root, 'cache'),
    logLevel: 'error',
    server: { port: 0, strictPort: false, fs: { allow: [root, resolve('node_modules')] } },
  });
  await server.listen();
});

test.afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

test("the manual's system and mode are each one new file, and edits reach the game in play", async ({ page }) => {
  const drop = async () => (await page.keyboard.press('Space'), cellsPlaced(await playFor(page, 70)));
  const isSameGame = (game) => page.evaluate((game) => game === window.cellfall.game, game);
  await page.goto(server.resolvedUrls!.local[0]);
  await expect(page.locator('.demo canvas')).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('w');
  await expect(page.getByRole('application')).toBeFocused();
  const benchGame = await page.evaluateHandle(() => window.cellfall.game);

  write('systems/mods/crumble.ts', crumble);
  await page.getByRole('button', { name: 'Add a system' }).click();
  await page.getByRole('button', { name: /^crumble Takes a random cell/ }).click();
  await expect(page.getByRole('slider', { name: 'crumbleEvery' })).toHaveValue('3');
  // Or a piece could land by itself while an edit is on its way.
  await page.getByRole('switch', { name: 'Run gravity' }).click();
  await page.getByRole('button', { name: 'Restart' }).click();
  expect(await isSameGame(benchGame)).toBe(false);
  const game = await page.evaluateHandle(() => window.cellfall.game);
  expect([await drop(), await drop(), await drop(), await drop()]).toEqual([4, 8, 11, 15]);

  write('systems/mods/crumble.ts', crumble.replace('default: 3', 'default: 300'));
  await expect(
    page.getByText('Your edit to src/systems/mods/crumble.ts is not in use yet. crumble.crumbleEvery must be'),
  ).toBeVisible();

  // Its count of one piece survives the edit, so the next piece is the second.
  write('systems/mods/crumble.ts', crumble.replace('default: 3', 'default: 2'));
  await expect(page.getByRole('slider', { name: 'crumbleEvery' })).toHaveValue('2');
  await expect(page.getByText('is not in use')).toBeHidden();
  expect(await drop()).toBe(18);

  write('systems/mods/crumble.ts', crumble.replace('state.pieces +=', "throw new Error('Oops');\nstate.pieces +="));
  await page.waitForFunction(() => /Oops/.test(String(window.cellfall.game!.systems.map(({ system }) => system.run))));
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toHaveText('The system "crumble" failed: Oops');
  await page.getByRole('switch', { name: 'Run crumble' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(cellsPlaced(await playFor(page, 70))).toBe(22);
  expect([await drop(), await isSameGame(game)]).toEqual([26, true]);

  await page.getByRole('button', { name: 'Menu' }).click();
  await expectScreen(page, 'menu');
  write('systems/mods/crumble.ts', crumble);
  write('modes/ruins.ts', ruins);
  await chooseMode(page, 'Ruins');
  await startGame(page);
  expect([await drop(), await drop()]).toEqual([4, 7]);

  await page.keyboard.press('p');
  write('systems/mods/crumble.ts', crumble.replace('state.pieces +=', "throw new Error('Again');\nstate.pieces +="));
  await page.waitForFunction(() => window.cellfall.game!.wasEdited());
  await button(page, 'Resume').click();
  await playFor(page, 1);
  await page.keyboard.press('Space');
  await expect(pauseMenu(page)).toContainText('The system "crumble" failed: Again');
  expect(cellsPlaced(await view(page))).toBe(11);
});

test('an edit reaches a level of either game too, with no reload @long', async ({ page }) => {
  await page.goto(server.resolvedUrls!.local[0]);
  await expect(page.locator('.demo canvas')).toBeVisible({ timeout: 60_000 });
  for (const [key, files] of [
    ['v', ['gravity', 'goals/target-goal']],
    ['g', ['pegs/bucket', 'goals/supply-limit']],
  ] as const) {
    await page.keyboard.press(key);
    await expectScreen(page, 'levels');
    await startGame(page);
    const game = await page.evaluateHandle(() => window.cellfall.game);
    for (const file of files) {
      const code = readFileSync(`src/systems/${file}.ts`, 'utf8');
      // A copy with another `run` has no timing, so it leaves its mark on the next tick.
      const edited = `defineSystem({ ...system, run: (...args) => ((globalThis['${file}'] = true), system.run(...args)) })`;
      write(`systems/${file}.ts`, `${code.replace('export default', 'const system =')}\nexport default ${edited};`);
      await expect.poll(() => playFor(page, 1).then(() => page.evaluate((file) => globalThis[file], file))).toBe(true);
    }
    expect(await page.evaluate((game) => game === window.cellfall.game, game)).toBe(true);
    await page.keyboard.press('p');
    await button(page, 'Levels').click();
    await button(page, 'Menu').click();
    await expectScreen(page, 'menu');
  }
});

test("a mod's key, meter and label come and go with its file, and a mistake leaves the rest playable @long", async ({
  page,
}) => {
  const notices = page.locator('.notices');
  const reload = async () => (
    await page.goto(server.resolvedUrls!.local[0]),
    expect(page.locator('.demo canvas')).toBeVisible({ timeout: 60_000 })
  );
  write('systems/mods/crumble.ts', wholeCrumble);
  write('modes/ruins.ts', ruins);
  await reload();
  await chooseMode(page, 'Ruins');
  await expect(page.getByRole('slider', { name: 'Pieces between' })).toHaveValue('2');
  await expect(page.locator('.guide')).toContainText('ShakeB');
  await startGame(page);
  for (const key of ['Space', 'b', 'Space']) await (await page.keyboard.press(key), playFor(page, 70));
  await expect(page.getByRole('meter', { name: 'Strain' })).toHaveAttribute('aria-valuenow', '1');
  await page.keyboard.press('b');
  await expect(page.locator('.callout')).toHaveText('Crumble!');

  const painter = wholeCrumble.replace(
    /export default[^]*/,
    `import { DrawList } from '../../components/draw-list';
    export default defineSystem({ name: 'crumble', description: '', phase: 'frame', params: { crumbleEvery: { default: 3, min: 1, max: 20 } },
      run: (world) => void world.get(DrawList).tile.fill(77) });`,
  );
  write('systems/mods/crumble.ts', painter);
  await expect(pauseMenu(page)).toContainText(/it drew tile 77 .* from 0 to 3. It is in src.systems.mods.crumble.ts/);

  write('systems/mods/crumble.ts', wholeCrumble);
  write('systems/mods/twin.ts', crumble.replace("'crumble'", "'gravity'"));
  write('modes/ruins.ts', ruins.replace('crumbleEvery: 2', 'crumbelEvery: 2'));
  await reload();
  await expect(notices).toContainText(
    /src.modes.ruins.ts is left out. rules has no "crumbelEvery".*Did you mean "crumbleEvery"/,
  );
  await expect(notices).toContainText(
    'src/systems/mods/twin.ts is left out. The name "gravity" is that of src/systems/gravity.ts',
  );
  await startGame(page);

  for (const file of ['systems/mods/twin', 'modes/ruins', 'systems/mods/crumble', 'systems/mods/focus'])
    rmSync(join(root, 'src', `${file}.ts`));
  await expect(notices).toBeEmpty();
  await reload();
  await button(page, 'Solo').click();
  await expect(page.getByRole('radio', { name: /Landslide|Deep Focus|Ruins/ })).toHaveCount(1);
  await page.keyboard.press('Escape');
  await go(page, 'w', 'workbench');
  await page.getByRole('radio', { name: 'Try 100×' }).check();
  await page.getByRole('button', { name: /100 times/ }).click();
  await expect(page.locator('.strips').first()).toBeVisible({ timeout: 60_000 });
});

test('a script runs under the development server too @long', async ({ page }) => {
  await page.goto(`${server.resolvedUrls!.local[0]}#/workbench`);
  await button(page, 'Write a system').click({ timeout: 60_000 });
  await expect(page.getByRole('log')).toContainText('A gust', { timeout: 30_000 });
  await expect(page.locator('.cm-content')).toContainText('breeze');
});

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { fixture } from '../support/fixtures';
import { cellsPlaced } from './driver';
import { stripOf, tilesSeenIn, wavOf } from './media';
import { buildPackedProject } from './packed-project';
import { serve } from './serve';

const EXAMPLE = readFileSync('examples/player.html', 'utf8');
const PAIRS = {
  'pairs.js': readFileSync('tests/fixtures/release-865ce90/pairs.js', 'utf8'),
  'pairs.html': `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><div id="game" style="height: 100dvh"></div>
<script type="module">
  import { mount } from 'cellfall/player';
  import { pairs } from './pairs.js';
  window.player = await mount(document.querySelector('#game'), { mode: pairs });
</script>`,
};

/** A page with styles of its own that would wreck the player's, and with the package's exports at hand. */
const HOST = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>html { font-size: 62.5% } body { height: 300vh; font: 30px/3 serif } div, p, canvas { margin: 9px; color: red }</style>
<p class="note">Text</p><button class="button">Button</button><div id="box" style="width: 360px; height: 560px"></div>
<script type="module">
  import * as cellfall from 'cellfall';
  import { mount } from 'cellfall/player';
  Object.assign(window, { cellfall, mount });
</script>`;

test.describe.configure({ mode: 'default' });

let folder: string;
let site: Awaited<ReturnType<typeof serve>>;
let errors: string[];

test.beforeAll(async () => {
  folder = await buildPackedProject({ 'example.html': EXAMPLE, 'host.html': HOST, ...PAIRS });
  site = await serve(join(folder, 'project/dist'));
});
test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});
test.beforeEach(({ page }) => {
  errors = [];
  page.on('pageerror', (error) => errors.push(String(error.stack)));
});
test.afterEach(() => expect(errors).toEqual([]));

const views = (page) => page.evaluate(() => window.players.map(({ game }) => game.view()));

test('the example has two players, and the keys go only to the one with the focus', async ({ page }) => {
  expect(EXAMPLE.split('\n').length).toBeLessThan(20);
  await page.goto(`${site.address}example.html`);
  await page.waitForFunction(() => window.players);
  await page.keyboard.press('x');
  expect((await views(page)).map(({ timeMs }) => timeMs)).toEqual([0, 0]);

  await page.locator('#sprint').click();
  await page.keyboard.press('Space');
  await expect.poll(async () => (await views(page)).map(cellsPlaced)).toEqual([4, 0]);
  await expect(page.locator('#sprint .stat').first()).toHaveText('Lines left40');
  await page.locator('#windy').focus();
  const [left] = await views(page);
  await page.keyboard.press('Space');
  await expect.poll(async () => (await views(page)).map(cellsPlaced)).toEqual([4, 4]);
  expect((await views(page))[0]).toEqual(left);
  await expect(page.locator('#sprint .cover')).toHaveText('Resume');

  await page.keyboard.press('r');
  await expect.poll(async () => (await views(page)).map(cellsPlaced)).toEqual([4, 0]);
});

test("the page's styles and scrolling are its own, and nothing is left after dispose", async ({ page }) => {
  await page.addInitScript(() => {
    const Context = AudioContext;
    window.contexts = [];
    window.AudioContext = function () {
      return (window.contexts[window.contexts.length] = new Context());
    };
  });
  await page.goto(`${site.address}host.html`);
  const cdp = await page.context().newCDPSession(page);
  const listenersOf = async (expression: string) => {
    const { result } = await cdp.send('Runtime.evaluate', { expression });
    return (await cdp.send('DOMDebugger.getEventListeners', { objectId: result.objectId! })).listeners.map(
      ({ type }) => type,
    );
  };
  const styles = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, body, p, button')].map((each) =>
        JSON.stringify({ ...getComputedStyle(each) }),
      ),
    );
  const holdings = async () => [
    await page.evaluate(() => [
      document.body.outerHTML,
      document.styleSheets.length,
      document.fonts.size,
      document.adoptedStyleSheets.length,
    ]),
    ...(await Promise.all(['window', 'document', 'box'].map(listenersOf))),
  ];
  // Playwright adds listeners of its own at the first action.
  await page.getByText('Text').evaluate(() => undefined);
  await page.locator('p').click();
  const [stylesBefore, holdingsBefore] = [await styles(), await holdings()];

  await page.evaluate(async () => void (window.player = await window.mount(window.box, { mode: 'marathon' })));
  expect(await styles()).toEqual(stylesBefore);
  expect(await page.locator('cellfall-player').boundingBox()).toEqual(await page.locator('#box').boundingBox());
  await expect(page.locator('.hold .caption')).toHaveCSS('font-size', '11px');
  await page.locator('#box').click();
  const scrolled = await page.evaluate(() => scrollY);
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.player.game.view().board.length)).toBeGreaterThan(0);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction((from) => scrollY === from + 40, scrolled);
  await page.locator('#box').blur();
  await page.keyboard.press('Space');
  await page.waitForFunction((from) => scrollY > from + 100, scrolled);

  await page.evaluate(() => window.player.dispose());
  expect(await holdings()).toEqual(holdingsBefore);
  await expect.poll(() => page.evaluate(() => window.contexts.map(({ state }) => state))).toEqual(['closed']);
  const framesAsked = await page.evaluate(async () => {
    const [ask, asked] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => (asked.push(callback), ask(callback));
    for (let frame = 0; frame < 5; frame++) await new Promise(ask);
    return asked.length;
  });
  expect(framesAsked).toBe(0);
});

test('it takes systems and keys of its own, fingers and a gamepad, and names a bad option', async ({ page }) => {
  await page.goto(`${site.address}host.html`);
  await page.evaluate(async () => {
    const { defineSystem, PieceLocked, Progress } = window.cellfall;
    const tip = defineSystem({
      name: 'tip',
      reads: [PieceLocked],
      run: (world, { read }) => void (world.get(Progress).score += 7 * read(PieceLocked).length),
    });
    const options = { systems: (list) => [...list, tip], keys: { 'hard-drop': ['KeyD'] }, touch: 'buttons' };
    window.player = await window.mount(window.box, { ...options, handling: { bounceGuardMs: 0 } });
  });
  const score = page.locator('.stat dd').first();
  await page.locator('#box').focus();
  for (const key of ['Space', 'd']) await page.keyboard.press(key);
  await expect(score).toHaveText('7');

  await page.locator('#box').dispatchEvent('pointerdown', { pointerType: 'touch' });
  await page.getByRole('button', { name: 'Hard drop' }).click();
  await expect(score).toHaveText('14');
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 12 }));
    navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes: [], buttons }];
  });
  await expect(score).toHaveText('21');

  const refusal = (options) => page.evaluate((options) => window.mount(window.box, options).catch(String), options);
  expect(await refusal({ colour: 'red' })).toMatch(/"colour".*palette/);
  expect(await refusal({ keys: { left: 'KeyA' } })).toContain('keys.left must be a list');
  expect(await refusal({ musicVolume: 101 })).toMatch(/musicVolume must be.*100/);
  await expect(page.locator('cellfall-player')).toHaveCount(1);
});

test("a mod from outside brings its stats, key, looks and cues, and the game's own works there too", async ({
  page,
}) => {
  await page.goto(`${site.address}host.html`);
  await page.evaluate(async () => {
    const { defineComponent, defineEvent, defineSystem, findSystem, Locked } = window.cellfall;
    const [Gold, Gilded] = [defineComponent('Gold'), defineEvent('Gilded')];
    const gild = defineSystem({
      name: 'gild',
      actions: ['gild'],
      keys: { gild: { label: { en: 'Gild', fi: 'Kultaa' } } },
      emits: [Gilded],
      stats: { gold: { label: 'Gold', value: (world) => world.all(Gold).length } },
      looks: [{ component: Gold, color: '#ffcc00', inTray: ({ place }) => place === 0 }],
      cues: [{ on: Gilded, text: 'Shiny', notes: 'C5 E5', effect: 'rings' }],
      run(world, { takeInput, emit }) {
        if (!takeInput()?.value) return;
        for (const cell of world.all(Locked)) world.add(cell, Gold);
        emit(Gilded, {});
      },
    });
    const options = { queue: 'I', board: Array(5).fill('XXXXX.XXXX'), keys: { gild: ['KeyG'] }, language: 'fi' };
    window.player = await window.mount(window.box, {
      ...options,
      systems: (list) => [...list, gild, findSystem('focus')],
    });
  });
  await expect(page.locator('.next use').first()).toHaveCSS('color', 'rgb(255, 204, 0)');
  await page.locator('#box').focus();
  for (const key of ['x', 'Space', 'g']) await page.keyboard.press(key);
  await expect(page.locator('.stat', { hasText: 'Gold' })).toHaveText('Gold9');
  await expect(page.locator('.callout')).toContainText('Shiny');
  await expect(page.getByRole('button', { name: 'Kultaa' })).toContainText('G');
  await page.keyboard.press('v');
  await expect(page.getByRole('meter', { name: 'Fokus' })).toContainText('0 talteen');
});

test('the colour-matching example of release 865ce90 plays, and each pair comes in the colours of its preview', async ({
  page,
}) => {
  await page.goto(`${site.address}pairs.html`);
  await page.waitForFunction(() => window.player);
  await page.locator('#game').focus();
  const NAMES = {
    'rgb(255, 107, 107)': 'Red',
    'rgb(95, 211, 141)': 'Green',
    'rgb(107, 155, 255)': 'Blue',
    'rgb(255, 210, 74)': 'Yellow',
  };
  const falling = () =>
    page.evaluate(() => {
      const { world } = window.player.game;
      const cells = world.all(world.components.get('Active').component);
      return cells
        .map(
          (cell) =>
            world
              .componentsOf(cell)
              .find(({ name }) => name.includes(':'))
              .name.split(':')[1],
        )
        .sort();
    });
  for (const key of ['ArrowLeft', 'ArrowRight', 'x']) {
    const preview = await page
      .locator('.next .berth')
      .first()
      .locator('use')
      .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).color));
    await page.keyboard.press(key);
    const before = await page.evaluate(() => String(window.player.game.view().board));
    await page.keyboard.press('Space');
    await page.waitForFunction(
      (before) => window.player.game.view().active && String(window.player.game.view().board) !== before,
      before,
    );
    expect(await falling()).toEqual(preview.map((color) => NAMES[color]).sort());
    await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100)));
  }
});

test('it shows a match against a bot, and a level of Pegs', async ({ page }) => {
  await page.goto(`${site.address}host.html`);
  const show = async (options: object) => {
    await page.evaluate(async (given) => {
      window.player?.dispose();
      window.player = await window.mount(window.box, given);
    }, options);
    await page.locator('#box').click();
  };
  await show({ players: [{}, { bot: 5 }], seed: 1 });
  await page.waitForFunction(() => window.player.match.games[1].view().board.length > 0);
  while (!(await page.evaluate(() => window.player.game.isOver()))) await page.keyboard.press('Space', { delay: 60 });
  expect(await page.evaluate(() => window.player.match.score())).toEqual({ wins: [0, 1], winner: 1 });
  await page.keyboard.press('r');
  expect(await page.evaluate(() => window.player.match.score().wins)).toEqual([0, 0]);

  await show({ players: [{ bot: 1 }, { bot: 1 }], wins: 2 });
  await page.evaluate(() => void (window.player.game.world.clock.status = 'lost'));
  await expect(page.locator('.banner').first()).toBeVisible();
  await page.keyboard.press('p');
  await expect(page.locator('.cover')).toBeVisible();

  await show({ level: fixture('formats/peg-level-1.json') });
  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.player.game.replay().actions.length > 0);
});

test('a skin and sounds come by Blob or URL, and a bad one is refused by name', async ({ page }) => {
  await page.goto(`${site.address}host.html`);
  await page.waitForFunction(() => window.mount);
  const refusals = await page.evaluate(
    async ([strip, zip]) => {
      const [box, blobOf] = [document.querySelector('#box'), (bytes) => new Blob([new Uint8Array(bytes)])];
      const bad = [{ skin: blobOf(zip) }, { sounds: 'gone.zip' }, { skin: 5 }];
      const errors = await Promise.all(
        bad.map((options) => window.mount(box, options).catch(({ message }) => message)),
      );
      await window.mount(box, {
        board: ['IIII......'],
        queue: 'Z',
        rules: { colorBy: 'piece' },
        skin: blobOf(strip),
        sounds: URL.createObjectURL(blobOf(zip)),
      });
      return errors;
    },
    [[...(await stripOf(page, 9, 30))], [...zipSync({ 'move.wav': wavOf(0.1) })]],
  );
  expect(refusals.join('\n')).toMatch(
    /“skin” is damaged.*\nsounds could not be fetched from .*gone.zip: 404.\n.*must be a URL or a Blob/,
  );
  await page.locator('#box').focus();
  await expect.poll(() => tilesSeenIn(page, '#box .picture')).toEqual([2, 6]);
});

import { createStream, draw } from '../../src/engine/random';
import { button, expectScreen, openMenu, playFor, storeScores, storeSettings } from './driver';
import { expect, test } from './fixtures';
import { watchHoldings } from './holdings';

const IS_LONG = process.env.SOAK === 'long';
const ROUNDS = IS_LONG ? 200 : 1;
const MONKEYS = IS_LONG ? 20 : 1;
const MONKEY_STEPS = IS_LONG ? 600 : 120;

test.use({ viewport: { width: 640, height: 480 } });

/** From the settings through every screen and back, with no reload. */
async function goRound(page) {
  const go = async (...steps: string[]) => {
    for (const [how, screen] of steps.map((step) => step.split(' > '))) {
      if (how.length === 1 || how === 'Escape' || how === 'Enter') await page.keyboard.press(how);
      else await button(page, how).last().dispatchEvent('click');
      await expectScreen(page, screen);
    }
  };
  const dropToTheEnd = async (screen: RegExp) => {
    await page.evaluate(() => {
      const game = window.cellfall.game!;
      for (let drops = 0; drops < 100 && !game.isOver(); drops++) {
        game.press('hard-drop');
        game.release('hard-drop');
        game.advance(70);
      }
    });
    await expect(page.locator('html')).toHaveAttribute('data-screen', screen);
  };

  await go('Escape > menu', 'w > workbench', 'Menu > menu', 'Enter > game');
  await dropToTheEnd(/name-entry|leaderboard/);
  await page.evaluate(() => document.querySelector<HTMLElement>('.dialog .primary')?.click());
  await expectScreen(page, 'leaderboard');
  await go('Watch > replay', 'Back > leaderboard', 'Shatter > game');
  await page.keyboard.press('Space');
  await playFor(page, 100);
  expect(await page.evaluate(() => window.held.physicsWorlds)).toBe(1);
  await go('Escape > game', 'Levels > levels', 'n > editor', 'w > level-bench', 'Back to the editor > editor');
  await go('Levels > levels', 'Menu > menu', 'h > history', 'Escape > menu', 'v > levels', 'e > editor');
  await go('Levels > levels', 'Play > game');
  await dropToTheEnd(/level-result/);
  await go('Levels > levels', 'Menu > menu', 's > settings');
}

test(`${ROUNDS} more rounds of every screen leave nothing behind`, async ({ page }) => {
  test.setTimeout(120_000 + ROUNDS * 30_000);
  const holdings = await watchHoldings(page);
  await openMenu(page);
  await storeSettings(page, { mode: 'marathon' });
  await page.keyboard.press('s');
  await expectScreen(page, 'settings');
  await goRound(page);
  const { heapMegabytes, domNodes, ...first } = await holdings();
  expect([first.textures, first.audioNodes, first.webGlContexts]).not.toContain(0);
  expect(first.physicsWorlds).toBe(0);

  for (let round = 1; round <= ROUNDS; round++) {
    await goRound(page);
    if (IS_LONG && round % 20 === 1) console.log(round, JSON.stringify(await holdings()));
  }
  // The last sounds must first die away.
  const grown = async () => Object.entries(await holdings()).filter(([name, count]) => count > first[name]);
  await expect.poll(grown).toEqual([]);
  // These two vary with the scores that were announced, and with what has been compiled.
  const last = await holdings();
  expect(last.domNodes).toBeLessThan(domNodes + 50);
  expect(last.heapMegabytes).toBeLessThan(heapMegabytes + 10);
});

const KEYS = [
  ...'abcdeghilmnprstuvwxyz123,.-=',
  ...['Enter', 'Enter', 'Escape', 'Escape', 'Space', 'Space', 'Space', 'Tab', 'Shift+Tab', 'Delete', 'Home', 'End'],
  ...['Left', 'Right', 'Up', 'Down'].flatMap((way) => [`Arrow${way}`, `Arrow${way}`]),
];

for (let seed = 1; seed <= MONKEYS; seed++) {
  test(`monkey ${seed} on keys, pointer, focus and size causes no error`, async ({ page }) => {
    test.setTimeout(60_000 + MONKEY_STEPS * 1000);
    const stream = createStream(seed, 'monkey');
    const pick = (list) => list[draw(stream, list.length)];
    const anywhere = () =>
      [draw(stream, page.viewportSize()!.width), draw(stream, page.viewportSize()!.height)] as const;
    const press = () => page.keyboard.press(pick(KEYS));
    const useControl = () =>
      page.evaluate(
        (choice) => {
          const controls = [...document.querySelectorAll<HTMLElement>('button, input')].filter(
            (each) => !each.closest('[inert]'),
          );
          controls[choice % controls.length]?.click();
        },
        draw(stream, 1000),
      );
    const antics = [
      ...Array(8).fill(press),
      ...Array(5).fill(useControl),
      () => page.keyboard[pick(['down', 'up'])](pick(['ArrowLeft', 'ArrowDown', 'Space'])),
      () => page.mouse.click(...anywhere(), { button: pick(['left', 'left', 'right']) }),
      () => page.mouse.move(...anywhere(), { steps: 2 }),
      () => page.mouse[pick(['down', 'up'])](),
      () => page.evaluate((type) => window.dispatchEvent(new Event(type)), pick(['blur', 'focus'])),
      () => page.setViewportSize({ width: 200 + draw(stream, 900), height: 200 + draw(stream, 600) }),
    ];
    // So that no dialog of the system's own opens.
    page.on('filechooser', () => undefined);
    await openMenu(page);
    await storeScores(page, [{}, {}]);
    const screens = new Set<string | null>();
    for (let step = 0; step < MONKEY_STEPS; step++) {
      await pick(antics)();
      screens.add(
        await page.evaluate(() => (document.querySelector('main') ? document.documentElement.dataset.screen : null)),
      );
    }
    if (IS_LONG) console.log([...screens].join(' '));
    expect(screens, 'a blank page').not.toContain(null);
  });
}

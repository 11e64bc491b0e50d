import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createStream, draw } from '../../src/engine/random';
import { IS_LONG } from '../support/long-run';
import { storeScores } from './driver';
import { expect, test } from './fixtures';
import { test as hosted } from './hosted';
import { dropFiles, stripOf, wavOf } from './media';

const MONKEYS = IS_LONG ? 20 : 1;
const MONKEY_STEPS = IS_LONG ? 600 : 120;

test.use({ viewport: { width: 640, height: 480 } });

const KEYS = [
  ...'abcdefghilmnoprstuvwxyz123,.-=',
  ...['Enter', 'Enter', 'Escape', 'Escape', 'Space', 'Space', 'Space', 'Tab', 'Shift+Tab', 'Delete', 'Home', 'End'],
  ...['Left', 'Right', 'Up', 'Down'].flatMap((way) => [`Arrow${way}`, `Arrow${way}`]),
];

/** Each monkey is let loose on one of these, and is put back there now and then. */
const STARTS = [
  '#/',
  '#/gallery',
  '#/workbench',
  '#/versus',
  '#/levels/blocks',
  '#/settings',
  '#/item/shipped%3AMischief',
  '#/solo',
];
const STEPS_AWAY = 100;

async function letLoose(page: Page, seed: number) {
  test.setTimeout(60_000 + MONKEY_STEPS * 1000);
  const stream = createStream(seed, 'monkey');
  const pick = (list) => list[draw(stream, list.length)];
  const anywhere = () => [draw(stream, page.viewportSize()!.width), draw(stream, page.viewportSize()!.height)] as const;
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
  await storeScores(page, [{}, {}]);
  const files = [
    { 'tiles.png': await stripOf(page, 9, 8) },
    { 'move.wav': wavOf(0.1) },
    { 'laser.ts': readFileSync('examples/scripts/laser.ts') },
  ];
  const antics = [
    ...Array(8).fill(press),
    ...Array(5).fill(useControl),
    () => page.keyboard[pick(['down', 'up'])](pick(['ArrowLeft', 'ArrowDown', 'Space'])),
    () => page.mouse.click(...anywhere(), { button: pick(['left', 'left', 'right']) }),
    () => page.mouse.move(...anywhere(), { steps: 2 }),
    () => page.mouse[pick(['down', 'up'])](),
    () => page.evaluate((type) => window.dispatchEvent(new Event(type)), pick(['blur', 'focus'])),
    () => dropFiles(page, pick(files)),
    () => page.setViewportSize({ width: 200 + draw(stream, 900), height: 200 + draw(stream, 600) }),
  ];
  // So that no dialog of the system's own opens.
  page.on('filechooser', () => undefined);
  const screens = new Set<string | null>();
  for (let step = 0; step < MONKEY_STEPS; step++) {
    if (step % STEPS_AWAY === 0)
      await page.evaluate((hash) => (location.hash = hash), STARTS[(seed - 1) % STARTS.length]);
    await pick(antics)();
    screens.add(
      await page.evaluate(() => (document.querySelector('main') ? document.documentElement.dataset.screen : null)),
    );
  }
  if (IS_LONG) console.log([...screens].join(' '));
  expect(screens, 'a blank page').not.toContain(null);
}

for (let seed = 1; seed <= MONKEYS; seed++) {
  const title = `monkey ${seed} on keys, pointer, files, focus and size causes no error`;
  // Every third has a server, and so rooms, boards and publishing.
  if (seed % 3 === 2)
    hosted(title, async ({ visit }) => letLoose(await visit('', { viewport: { width: 640, height: 480 } }), seed));
  else test(title, ({ page }) => letLoose(page, seed));
}

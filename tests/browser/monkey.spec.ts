import { createStream, draw } from '../../src/engine/random';
import { IS_LONG } from '../support/long-run';
import { storeScores } from './driver';
import { expect, test } from './fixtures';

const MONKEYS = IS_LONG ? 20 : 1;
const MONKEY_STEPS = IS_LONG ? 600 : 120;

test.use({ viewport: { width: 640, height: 480 } });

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

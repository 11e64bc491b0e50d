import { build } from 'vite';
import { cellsPlaced, openMenu, playFor, startGame, startWith } from './driver';
import { expect, test } from './fixtures';

test.describe('rendered offline', () => {
  let lab: string;
  test.beforeAll(async () => {
    const lib = { entry: 'tests/browser/audio-lab.ts', formats: ['iife' as const], name: 'unused' };
    [
      {
        output: [{ code: lab }],
      },
    ] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  });
  test.beforeEach(({ page }) => page.addScriptTag({ content: lab }).then(() => undefined));

  for (const [instrument, rate] of [
    ['guitar', 44_100],
    ['guitar', 48_000],
    ['sine', 48_000],
  ] as const) {
    test(`the ${instrument} at ${rate} Hz is within 5 cents from C3 to C6`, async ({ page }) => {
      const cents = await page.evaluate(([instrument, rate]) => window.lab.cents(instrument, rate), [instrument, rate]);
      expect(cents).toHaveLength(37);
      expect(Math.max(...cents.map(Math.abs))).toBeLessThan(5);
    });
  }

  for (const instrument of ['guitar', 'sine', 'broken']) {
    test(`with a ${instrument} instrument, onsets are within 5 ms, rests are silent and ten notes don't clip`, async ({
      page,
    }) => {
      const { lateMs, rests } = await page.evaluate((instrument) => window.lab.timing(instrument), instrument);
      expect(Math.max(...lateMs.map(Math.abs))).toBeLessThan(5);
      expect(Math.max(...rests)).toBeLessThan(0.0001);
      const peak = await page.evaluate((instrument) => window.lab.peakOfTen(instrument), instrument);
      expect([peak > 0.5, peak < 0.99]).toEqual([true, true]);
    });
  }

  test('each sound of the game is heard, is not loud, and differs from the others in length or pitch', async ({
    page,
  }) => {
    const cues = await page.evaluate(() => window.lab.cues());
    const isNear = (a: number, b: number) => Math.max(a / b, b / a) < 1.25;
    expect(cues.filter(({ peak }) => peak < 0.05 || peak > 0.9)).toEqual([]);
    expect(cues.filter((a) => cues.some((b) => a !== b && isNear(a.ms, b.ms) && isNear(a.hertz, b.hertz)))).toEqual([]);
  });
});

test('sound starts with a gesture, follows the game, and stops for a pause, M and a hidden page', async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = { contexts: [], plucks: 0, blips: 0 };
    const counting = (Base, count) =>
      class extends Base {
        constructor(...args) {
          super(...args);
          count(this);
        }
      };
    window.AudioContext = counting(AudioContext, (context) => window.heard.contexts.push(context));
    window.AudioBufferSourceNode = counting(AudioBufferSourceNode, () => window.heard.plucks++);
    window.OscillatorNode = counting(OscillatorNode, () => window.heard.blips++);
  });
  const states = () => page.evaluate(() => window.heard.contexts.map(({ state }) => state));
  const count = (what: string) => page.evaluate((what) => window.heard[what], what);
  await openMenu(page);
  expect(await states()).toEqual([]);
  await startGame(page);
  await expect.poll(() => count('plucks')).toBeGreaterThan(2);
  expect(await count('blips')).toBe(0);
  await page.keyboard.press('Space');
  await expect.poll(() => count('blips')).toBe(3);

  await page.keyboard.press('m');
  await expect.poll(states).toEqual(['suspended']);
  await page.keyboard.press('m');
  await expect.poll(states).toEqual(['running']);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(states).toEqual(['suspended']);
});

for (const [what, sabotage] of [
  ['no Web Audio', 'delete window.AudioContext'],
  ['a failing oscillator', 'window.OscillatorNode = class { constructor() { throw new Error("No"); } }'],
]) {
  test(`with ${what}, the game plays on`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await startWith(page, {});
    for (const cells of [4, 8, 12]) {
      await page.keyboard.press('Space');
      expect(cellsPlaced(await playFor(page, 150))).toBe(cells);
    }
  });
}

// Sand, with our `pour` and with an edited copy as a script: the cost of a grain, of a long replay, and of a frame in Chromium.
import { readFileSync } from 'node:fs';
import { createGame, findSystem, Locked, playReplay } from '../src/runtime';
import { loadScript } from '../src/runtime/scripts';
import { playFor, startWith, store, tap } from '../tests/browser/driver';
import { installMeter } from '../tests/browser/meter';
import { withPage } from '../tests/browser/standalone';
import { scripted } from '../tests/support/scripts';
import { median, medianOf, percentile, report, timed } from './measure';

// The edit: a grain also slides two columns, so that heaps lie flatter.
const EDITED = readFileSync('src/systems/colors/pour.ts', 'utf8').replace(
  'moveCell(world, cell, x - way, y - 1))',
  'moveCell(world, cell, x - way, y - 1) || moveCell(world, cell, x + 2 * way, y - 1))',
);
const POURS = { ours: findSystem('pour'), 'a script': (await loadScript(EDITED)).default };

/** Stripes that make no band. */
const slab = (rows: number) => Array<string>(rows).fill(Array.from('rgbyr', (color) => color.repeat(12)).join(''));

const sandWith = (pour, options, swaps = {}) =>
  createGame({
    mode: 'sand',
    seed: 1,
    ...options,
    systems: (list) => list.map((system) => ({ pour, ...swaps })[system.name] ?? system),
  });

const FALL_ROWS = 30;

for (const [who, pour] of Object.entries(POURS)) {
  for (const rows of [84, 21, 5]) {
    const stepMs = medianOf(9, () => {
      const game = sandWith(pour, { board: [...slab(rows), ...Array(FALL_ROWS).fill('.'.repeat(60))] });
      return timed(() => game.advance(16 * (FALL_ROWS - 1))) / (FALL_ROWS - 1);
    });
    report(`${who}: a step in which ${rows * 60} grains fall`, stepMs, 'ms');
  }
  const settled = sandWith(pour, { board: slab(84) });
  settled.advance(200);
  report(`${who}: 16 ms of play with 5,040 grains at rest`, (timed(() => settled.advance(1600)) * 1000) / 100, 'µs');

  // A piece a second, in a well that is emptied when it is full.
  const game = sandWith(pour, { rules: { levelBy: 'nothing' } }, { 'game-over': findSystem('fresh-start') });
  let grains = 0;
  for (let piece = 0; piece < 600; piece++) {
    for (const action of [...Array((piece * 5) % 9).fill(piece % 2 ? 'left' : 'right'), 'hard-drop']) {
      game.press(action);
      game.release(action);
    }
    game.advance(1000);
    grains += game.world.all(Locked).length / 600;
  }
  report(`${who}: ten minutes verify in`, timed(() => playReplay(game.replay())) / 1000, 's');
  report(`  with ${game.view().lines} bands, and grains on average`, grains, '');
}

for (const [who, pour] of Object.entries(POURS)) {
  await withPage({}, async (page) => {
    await installMeter(page);
    await store(page, 'rulesets', [[scripted(EDITED, 'sand'), 'Scripted']]);
    await startWith(page, { mode: pour.script ? 'tuned:Scripted' : 'sand' });
    const snapshot = sandWith(pour, { board: slab(84) }).snapshot();
    const browser = page.context().browser()!;
    const times: number[] = [];
    for (let round = 0; round < 5; round++) {
      await page.evaluate((snapshot) => window.cellfall.game!.restore(snapshot), snapshot);
      await playFor(page, 100);
      await browser.startTracing(page, { categories: ['devtools.timeline'] });
      for (let piece = 0; piece < 8; piece++) {
        for (let step = 0; step < (piece * 5) % 9; step++) await tap(page, piece % 2 ? 'ArrowLeft' : 'ArrowRight');
        await tap(page, ' ');
        await playFor(page, 500);
      }
      const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
      const own = new Set(await page.evaluate(() => window.meter.asked));
      const frames = traceEvents.filter(({ name, args }) => name === 'FireAnimationFrame' && own.has(args.data.id));
      // The driver's own wait for a frame is one too, and takes next to nothing.
      if (round > 0) times.push(...frames.map(({ tdur = 0 }) => tdur / 1000).filter((ms) => ms > 0.25));
    }
    report(`${who}: CPU time of a frame with over 5,000 grains, median`, median(times), 'ms');
    report(`  95th percentile of ${times.length}`, percentile(times, 0.95), 'ms');
  });
}

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { Garbage } from '../../src/components/resources';
import { gridOf } from '../../src/entities/grid-index';
import { poseOf } from '../../src/entities/piece';
import { bestPlacement } from '../../src/geometry/placement';
import { Locked, Piece, playReplay, Progress } from '../../src/runtime';
import { createBlockGame } from '../../src/runtime/blocks/block-game';
import { resolveOptions } from '../../src/runtime/blocks/options';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { IS_LONG } from '../support/long-run';
import { NO_GUARDS, tap } from '../support/play';
import { checkWell } from '../support/random-play';

const PIECES = IS_LONG ? 1_000_000 : 8000;
const MOST_IN_A_GAME = IS_LONG ? 5000 : 200;
const PLAIN_MODES = ['classic', 'marathon', 'sprint', 'ultra', 'dig', 'zen'];
const MODES = [...PLAIN_MODES, ...shippedRulesets().map(modeOf)];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const heapMegabytes = () => (collectGarbage(), process.memoryUsage().heapUsed / 1e6);

/** Autoplays a game, checking as it goes, and returns how many pieces it had. */
function playOne(seed: number) {
  const mode = MODES[seed % MODES.length];
  const game = createBlockGame(resolveOptions({ mode, seed, handling: NO_GUARDS }));
  const { world } = game;
  let [placed, score] = [0, 0];
  game.listen(({ name }) => (placed += Number(name === 'PieceLocked')));
  while (placed < MOST_IN_A_GAME && !game.isOver()) {
    const [piece] = world.all(Piece);
    if (!piece) {
      game.advance(10);
      continue;
    }
    const progress = world.get(Progress);
    const garbageRows = mode === 'dig' ? Math.min(18, 10 + world.get(Garbage).cleared) : 0;
    // Mods make and take cells of their own, and Zen empties the well.
    const keepsCells = typeof mode === 'string' && mode !== 'zen';
    const isLeaking = keepsCells && world.all(Locked).length !== placed * 4 + garbageRows * 9 - progress.lines * 10;
    if (isLeaking || progress.score < score) throw new Error(`Seed ${seed} lost a cell or a point at piece ${placed}.`);
    score = progress.score;
    if (placed % 10 === 0) checkWell(game);
    for (const key of bestPlacement(gridOf(world), poseOf(world, piece)).keys) {
      game.press(key);
      game.release(key);
    }
    tap(game, 'hard-drop');
  }
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
  game.dispose();
  return placed;
}

test(`${PIECES} autoplayed pieces keep the well sound, replay, and leave the heap flat`, { timeout: 3_600_000 }, () => {
  const heaps: number[] = [];
  for (let [seed, pieces] = [0, 0]; pieces < PIECES; seed++) {
    pieces += playOne(seed);
    if (seed % MODES.length === MODES.length - 1) heaps.push(heapMegabytes());
  }
  if (IS_LONG)
    console.log(`Heap after each turn of the modes, in MB: ${heaps.map((heap) => heap.toFixed(1)).join(' ')}`);
  // The first turn compiles the code.
  expect(heaps.length).toBeGreaterThan(2);
  expect(heaps.at(-1)! - heaps[1]).toBeLessThan(2);
});

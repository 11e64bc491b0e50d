import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ball, Block, Peg, Place, Rim, Circle } from '../../src/components/pegs/things';
import { BOARD, BUCKET, PEG_KINDS } from '../../src/geometry/pegs/board';
import { STEP_MS } from '../../src/physics/space';
import { levels, playPegReplay } from '../../src/runtime/pegs';
import { createLivePegGame } from '../../src/runtime/pegs/peg-game';
import { pegLevelOf } from '../../src/runtime/pegs/peg-levels';
import { localTo, withItem } from '../../src/ui/games/pegs/item-edits';
import { block, peg, pegLevel, SPARE } from '../support/pegs';

const metres = (min: number, max: number) => fc.integer({ min: min * 100, max: max * 100 }).map((cm) => cm / 100);
const place = [metres(0, 12), metres(2, 13)] as const;
const item = fc.oneof(
  fc.tuple(...place, fc.constantFrom(...PEG_KINDS), metres(0.12, 1)).map((fields) => peg(...fields)),
  fc.tuple(...place, metres(1, 6), fc.integer({ min: -90, max: 90 })).map((fields) => block(...fields, 0.1)),
);
const randomItems = fc.noBias(fc.array(item, { minLength: 30, maxLength: 80 })).map(
  (items) =>
    items.reduce(
      (level, each) => {
        const next = withItem(level, level.items.length, each);
        return typeof next === 'string' ? level : next;
      },
      pegLevelOf({ items: [SPARE] }),
    ).items,
);
const board = fc.oneof(randomItems, fc.constantFrom(...levels.map(({ items }) => items)));
const direction = fc.oneof(
  fc.constant({ x: 0, y: -1 }),
  ...Array(3).fill(fc.noBias(fc.record({ x: metres(-3, 3), y: fc.constant(-1) }))),
);
const shots = fc.array(direction, { minLength: 3, maxLength: 3 });
const AMMO = { grey: 2, spooky: 2 };

/** Whether a straight move goes in at one side of a rectangle about the origin and reaches its middle line. */
function crossesMiddle(from, to, width: number, height: number) {
  if (height > width) return crossesMiddle({ x: from.y, y: from.x }, { x: to.y, y: to.x }, height, width);
  return from.y * to.y < 0 && Math.abs(from.x + ((to.x - from.x) * from.y) / (from.y - to.y)) < width / 2;
}

/** What any ball has passed through, or got into, in the last step. */
function trespasses(world) {
  const [{ x, y, fromX, fromY }, { radius }, blocks] = [Place, Circle, Block].map((component) =>
    world.store(component),
  );
  return world.all(Ball).flatMap((ball) => {
    const seenFrom = (other, angle = 0) => [
      localTo({ x: fromX[other], y: fromY[other], angle }, { x: fromX[ball], y: fromY[ball] }),
      localTo({ x: x[other], y: y[other], angle }, { x: x[ball], y: y[ball] }),
    ];
    const passesCore = (other) => {
      const [from, to] = seenFrom(other);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const share = Math.min(Math.max(-(from.x * dx + from.y * dy) / (dx * dx + dy * dy || 1), 0), 1);
      return (
        other !== ball && Math.hypot(from.x + dx * share, from.y + dy * share) < (radius[ball] + radius[other]) / 6
      );
    };
    return Object.entries({
      wall: x[ball] < 0 || x[ball] > BOARD.width || y[ball] > BOARD.height,
      peg: world.all(Peg).some(passesCore),
      ball: world.all(Ball).some(passesCore),
      block: world
        .all(Block)
        .some((each) => crossesMiddle(...seenFrom(each, blocks.angle[each]), blocks.width[each], blocks.height[each])),
      bucket:
        y[ball] > 0 && world.all(Rim).some((rim) => crossesMiddle(...seenFrom(rim), BUCKET.rim, BUCKET.height * 2)),
    }).flatMap(([what, isSo]) => (isSo ? `${what} at ${x[ball]}, ${y[ball]}` : []));
  });
}

test('every shot ends, and no ball passes through anything', () => {
  const property = fc.property(board, shots, fc.constantFrom(11, 20), (items, directions, muzzleSpeed) => {
    const game = createLivePegGame(pegLevel({ items, ammo: AMMO }, { bucket: {}, cannon: { muzzleSpeed } }), 1);
    const found: string[] = [];
    for (const each of directions) {
      game.shoot(each);
      for (let ms = 0; ms < 33_000 && !game.view().canShoot && !game.isOver(); ms += 100 * STEP_MS) {
        for (let step = 0; step < 100; step++) found.push(...(game.advance(STEP_MS), trespasses(game.world)));
      }
      // A blast may win the level while its ball is still in the air.
      expect([found, game.isOver() || game.view().ballsInPlay === 0]).toEqual([[], true]);
    }
    game.dispose();
  });
  fc.assert(property, { seed: 21, numRuns: Number(process.env.PEG_RUNS ?? 40), endOnFailure: true });
});

test('a game replays to the same hash, and goes on the same from a snapshot in mid-flight', async () => {
  const property = fc.asyncProperty(board, shots, fc.nat(3000), async (items, directions, cutMs) => {
    const [game, copy] = [1, 2].map(() => createLivePegGame(pegLevelOf({ items, ammo: AMMO }), 5));
    game.shoot(directions[0]);
    game.advance(cutMs);
    copy.restore(JSON.parse(JSON.stringify(game.snapshot())));
    for (const each of [game, copy]) {
      for (const way of directions) {
        each.advance(4000);
        each.switchAmmo();
        each.shoot(way);
      }
    }
    const again = await playPegReplay(JSON.parse(JSON.stringify(game.replay())));
    expect([copy.hash(), again.hash()]).toEqual([game.hash(), game.hash()]);
    for (const each of [game, copy, again]) each.dispose();
  });
  await fc.assert(property, { seed: 22, numRuns: 12, endOnFailure: true });
});

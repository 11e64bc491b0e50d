import { describe, expect, test } from 'vitest';
import { LOOKS, PegDrawList } from '../../src/components/pegs/draw-list';
import { Cannon } from '../../src/components/pegs/resources';
import { createBall } from '../../src/entities/pegs/things';
import { aimInputOf, aimOfInput, directionOf } from '../../src/geometry/pegs/board';
import { block, DOWN, peg, SPARE, startPegs } from '../support/pegs';

const drop = (game, x: number, y: number, velocity = { x: 0, y: 0 }) =>
  createBall(game.world, 'grey', { x, y }, 0.2, velocity);
const litPegs = (game) => game.view().pegs.filter(({ isLit }) => isLit);

function fired(fields, tuning = {}) {
  const game = startPegs({ ...fields, items: [SPARE, ...(fields.items ?? [])] }, tuning);
  game.shoot(DOWN);
  return game;
}

describe('the cannon', () => {
  test.each([
    [0, -1],
    [3, -4],
    [-12, -5],
    [1e300, -1e300],
  ])('aims along (%s, %s)', (x, y) => {
    const length = Math.hypot(x, y);
    expect(directionOf(aimOfInput(aimInputOf({ x, y })!))).toEqual({
      x: expect.closeTo(x / length, 3),
      y: expect.closeTo(y / length, 3),
    });
  });

  test('does not fire upwards', () => {
    const game = startPegs({ items: [SPARE] });
    game.shoot({ x: 1, y: 0.1 });
    game.advance(10);
    expect(game.view()).toMatchObject({ ballsInPlay: 0, canShoot: true });
  });

  test('only aims while a shot is in play', () => {
    const game = fired({});
    game.advance(100);
    game.shoot({ x: 1, y: -1 });
    game.advance(10);
    expect([game.view(), game.world.get(Cannon).aim]).toMatchObject([
      { ballsInPlay: 1, canShoot: false, ammo: { grey: 9 } },
      4142,
    ]);
  });

  test('turns finely for a tap of a key, and then fast', () => {
    const game = startPegs({ items: [SPARE] });
    const aims = [100, 1000].map((ms) => {
      game.give('aim-right', 1);
      game.advance(ms);
      game.give('aim-right', 0);
      game.advance(50);
      return game.world.get(Cannon).aim;
    });
    expect(aims).toEqual([100, 5000]);
  });

  test('loads the other kind when one runs out, and the empty one can not be loaded again', () => {
    const game = startPegs({ items: [SPARE], ammo: { grey: 1, spooky: 1 } });
    game.shoot(DOWN);
    game.until('ShotEnded');
    expect(game.view().loaded).toBe('spooky');
    game.switchAmmo();
    game.shoot(DOWN);
    game.advance(10);
    expect(game.view()).toMatchObject({
      loaded: 'spooky',
      ballsInPlay: 1,
      ammo: { grey: 0, spooky: 0 },
    });
  });
});

describe('lit pegs', () => {
  function afterThreeHits(removal: string) {
    const game = fired({ items: [peg(2, 10), peg(10, 11, 'orange'), peg(6.1, 12)], removal });
    drop(game, 2.1, 11.5);
    drop(game, 9.9, 12);
    const { timeMs } = game.until('ShotEnded');
    expect([litPegs(game).length, game.view().score, game.view().canShoot]).toEqual([3, 0, false]);
    game.advance(1000);
    expect(game.view()).toMatchObject({ score: 6, pegsLeft: 1, canShoot: true });
    return game.sent('PegRemoved').map((event) => [event.x, event.timeMs - timeMs, event.note]);
  }

  test('stay until the shot is over, and fade together', () => {
    expect(afterThreeHits('together').map(([, ...rest]) => rest)).toEqual(Array(3).fill([400, null]));
  });

  test('or go one by one as they were hit, each on its note', () => {
    expect(afterThreeHits('in-turn')).toEqual([
      [6.1, 90, 0],
      [10, 180, 1],
      [2, 270, 2],
    ]);
  });

  test('fade early under a ball that balances on one', () => {
    const game = fired({ items: [peg(6, 12)] });
    game.until('BallStuck');
    game.until('PegRemoved');
    expect(game.view().ballsInPlay).toBe(1);
    game.until('ShotEnded');
    expect(game.sent('BallDissolved')).toEqual([]);
  });
});

test('a block deflects and never lights', () => {
  const game = fired({ items: [block(6, 10, 3, -30)] });
  game.until('BallBounced');
  game.advance(200);
  expect([game.view().balls[0].x > 7, game.sent('PegLit')]).toEqual([true, []]);
});

test('a ball that lies on a block is kicked off it, and one that is walled in dissolves', () => {
  const [shelf, floor] = [[block(6, 10, 3)], [block(3, 3, 6), block(9, 3, 6)]].map((items) => fired({ items }));
  for (const game of [shelf, floor]) game.until('ShotEnded');
  expect([shelf, floor].map((game) => game.sent('BallDissolved').length)).toEqual([0, 1]);
});

test.each([0, 0.05, 0.3])(
  'a ball that is shot at %s and rolls about in a level cup is freed long before the shot is cut off',
  (x) => {
    const game = startPegs({ items: [SPARE, block(6, 6, 6), block(2.85, 7.5, 3, 90), block(9.15, 7.5, 3, 90)] });
    game.shoot({ x, y: -1 });
    expect(game.until('ShotEnded').timeMs).toBeLessThan(20_000);
  },
);

test('a spooky ball comes back once, above where it left, as a grey one', () => {
  const game = startPegs({ items: [SPARE], ammo: { grey: 0, spooky: 2 } });
  game.shoot({ x: 1, y: -4 });
  let [last] = game.view().balls;
  for (; game.sent('BallReturned').length === 0; game.advance(1)) [last] = game.view().balls;
  expect([last, ...game.view().balls]).toMatchObject([
    { kind: 'spooky', y: expect.closeTo(0, 0) },
    { kind: 'grey', x: expect.closeTo(last.x, 1), y: 15.6 },
  ]);
  game.until('ShotEnded');
  expect(game.sent('BallReturned')).toHaveLength(1);
});

test('a zombie falls, wakes another, lights a peg, and counts when it has left', () => {
  const game = fired({ items: [peg(6.3, 12, 'zombie'), peg(6.3, 11.1, 'zombie', 0.6), peg(6.3, 9.3, 'blue', 1)] });
  game.until('ZombieWoke');
  expect(game.view()).toMatchObject({ ballsInPlay: 2, pegsLeft: 4, score: 0 });
  game.until('ShotEnded');
  expect([game.sent('ZombieWoke').length, litPegs(game).length, game.view().score]).toEqual([2, 1, 4]);
});

test('a Ka-Boom takes what is near, throws the ball, and sets off a chain', () => {
  const game = fired({
    items: [peg(6, 12, 'ka-boom'), peg(5, 11), peg(7.5, 12, 'ka-boom'), peg(9, 12), peg(11.5, 12)],
  });
  game.until('PegExploded');
  const before = game.view();
  game.advance(150);
  expect([before.pegsLeft, game.view().pegsLeft, game.view().score]).toEqual([4, 2, 8]);
  // The bounce alone would give it less than 10 m/s.
  expect((game.view().balls[0].y - before.balls[0].y) / 0.15).toBeGreaterThan(14);
});

test('a confusion peg turns the board over, at most once a shot', () => {
  const game = fired({ items: [peg(6.1, 12, 'confusion'), peg(2, 5, 'confusion')] });
  game.until('BoardTurned');
  expect(game.view().pegs.filter(({ kind }) => kind === 'confusion')).toMatchObject([
    { x: 5.9, y: expect.closeTo(3.4) },
    { x: 10, y: 10.4 },
  ]);
  drop(game, 10.1, 11);
  game.until('ShotEnded');
  expect([game.sent('PegLit').length, game.sent('BoardTurned').length]).toEqual([2, 1]);
});

test('the bucket gives a ball back, of the kind that it caught', () => {
  const game = fired({ ammo: { grey: 0, spooky: 1 } }, { bucket: { bucketWidth: 8 } });
  game.until('BallCaught');
  game.advance(100);
  expect(game.view()).toMatchObject({ status: 'playing', ammo: { grey: 0, spooky: 1 }, canShoot: true });
});

test.each([
  ['zombie', 'ZombieWoke'],
  ['ka-boom', 'PegExploded'],
  ['confusion', 'BoardTurned'],
])('with its system off, a %s peg is a plain one', (kind, event) => {
  const game = fired({ items: [peg(6.1, 12, kind)] }, { [kind]: null });
  game.until('PegRemoved');
  expect([game.sent(event), game.view().score]).toEqual([[], 2]);
});

test('a ball is drawn a little further on at every millisecond, between the steps too', () => {
  const game = fired({});
  game.advance(100);
  const heights = Array.from({ length: 25 }, () => {
    game.advance(1);
    game.frame();
    const { look, y, count } = game.world.get(PegDrawList);
    return y[look.subarray(0, count).lastIndexOf(LOOKS.indexOf('grey ball'))];
  });
  expect(heights.slice(1).map((y, index) => heights[index] - y)).toEqual(Array(24).fill(expect.closeTo(0.012, 2.9)));
});

test('the last peg is shown close up from when a ball nears it until a moment after the hit, and no other is', () => {
  const closeUpsOf = (items) => {
    const game = startPegs({ items });
    game.shoot(DOWN);
    const frames = Array.from({ length: 80 }, () => {
      game.advance(16);
      game.frame();
      return { timeMs: game.world.clock.timeMs, at: game.world.get(PegDrawList).closeUp };
    });
    return frames
      .filter(({ at }) => at)
      .map(({ timeMs, at }) => ({ ...at, afterHitMs: timeMs - game.sent('PegLit')[0].timeMs }));
  };
  const shown = closeUpsOf([peg(6.1, 8)]);
  expect([shown[0].x, shown[0].y]).toEqual([expect.closeTo(6.1), 8]);
  expect([shown[0], shown.at(-1)].map(({ afterHitMs }) => Math.round(afterHitMs / 100))).toEqual([-2, 3]);
  expect(closeUpsOf([peg(6.1, 8), SPARE, peg(11.8, 13.6, 'blue', 0.12)])).toEqual([]);
  expect(closeUpsOf([peg(9, 8)])).toEqual([]);
});

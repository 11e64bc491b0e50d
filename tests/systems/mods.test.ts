import { describe, expect, test } from 'vitest';
import { Active, findSystem, Marked, squareIndex } from '../../src/runtime';
import { cellCount, column, picture, scene, start, tap, without } from '../support/play';

/** The mode's list with some mods, in this order, after one of its systems. */
const after =
  (name: string, ...mods: string[]) =>
  (list) =>
    list.flatMap((system) => (system.name === name ? [system, ...mods.map(findSystem)] : system));

const moved = (name: string, before: string) => (list) =>
  without(name)!(list).flatMap((system) => (system.name === before ? [findSystem(name), system] : system));

test.each([
  ['right', [4, 5, 6, 7, 7, 7, 7, 7]],
  ['left', [2, 1, 0, 0, 0, 0, 0, 0]],
  ['to-and-fro', [4, 5, 6, 7, 7, 7, 6, 5]],
])('wind that blows %s pushes the piece', (blows, columns) => {
  const game = start({ queue: 'T', systems: after('input', 'wind'), rules: { everyMs: 100, blows } });
  expect(columns.map(() => (game.advance(100), column(game)))).toEqual(columns);
});

test('mirror flips the stack every few pieces', () => {
  const game = start({
    queue: 'II',
    board: ['TJ........'],
    systems: after('spawn', 'mirror'),
    rules: { everyPieces: 2 },
  });
  tap(game, 'hard-drop');
  expect(game.view().board).toEqual(['TJ.IIII...']);
  tap(game, 'right', 'hard-drop');
  expect(game.view().board).toEqual(['..IIII....', '...IIII.JT']);
});

describe('rising-floor', () => {
  const rising = { systems: after('line-clear', 'rising-floor'), rules: { riseEveryMs: 200, holeMoves: 0 } };

  test('pushes in a row with one hole on time, and carries the piece up', () => {
    const game = start({ ...rising, ...scene('I', 0, ['@@@@......']) });
    game.advance(400);
    const [piece, upper, lower] = picture(game);
    expect([piece, upper.replaceAll('X', ''), lower]).toEqual(['@@@@......', '.', upper]);
  });

  test('tops out when it lifts the stack above the field', () => {
    const game = start({ ...rising, board: Array(19).fill('X.........') });
    game.advance(1000);
    expect(game.view()).toMatchObject({ status: 'lost', timeMs: 400 });
  });
});

test('fading hides old cells from view, but not from the game or at its end', () => {
  const options = { board: ['X.........'] };
  const [game, plain] = [
    start({ ...options, systems: after('render', 'fading'), rules: { visibleMs: 100, fadeMs: 200 } }),
    start(options),
  ];
  const opacity = () => game.draw().opacity[squareIndex(0, 0)];
  expect([100, 100, 100].map((ms) => (game.advance(ms), opacity()))).toEqual([255, 127, 0]);
  plain.advance(300);
  expect(game.hash()).toBe(plain.hash());
  game.advance(600_000);
  expect(opacity()).toBe(255);
});

test('cascade lets a loose group fall as one, and the row that it fills clears too', () => {
  // prettier-ignore
  const chain = scene('I', 0, [
    '.......TT.',
    '@@@@XXXXXX',
    'XXXXXX....',
    'XXXXXXX..X',
  ]);
  const game = start({ ...chain, systems: after('line-clear', 'cascade') });
  tap(game, 'hard-drop');
  game.advance(1);
  expect(game.view()).toMatchObject({ lines: 2, score: 200, board: ['XXXXXX....'] });
});

/** Drops an O with a bomb in its bottom-left cell into the gap, and returns the stack. */
function explode(board: string[], ...mods: string[]) {
  for (let seed = 0; ; seed++) {
    const game = start({ seed, board, queue: 'O', systems: after('line-clear', ...mods), rules: { bombChance: 100 } });
    game.advance(1);
    const [bomb] = game.world.all(Marked);
    if (game.world.store(Active).part[bomb] !== 0) continue;
    expect(game.draw().mark[squareIndex(4, 19)]).toBe(1);
    tap(game, 'hard-drop');
    return game.view().board;
  }
}

describe('bombs', () => {
  test('a bomb blows a hole on both sides of its row when that clears, and not before', () => {
    // prettier-ignore
    expect(explode([
      'XXXX..XXX.',
      'XXXX..XXXX',
      '.XXXXXXXXX',
      '.XXXXXXXXX',
    // prettier-ignore
    ], 'bombs')).toEqual([
      'XXX...XXX.',
      '.XX...XXXX',
      '.XXXXXXXXX',
    ]);
    expect(cellCount(explode(['X.........'], 'bombs'))).toBe(5);
  });

  test('a hold neither wins nor loses a bomb', () => {
    const counts = Array.from({ length: 20 }, (_, seed) => {
      const game = start({ mode: 'marathon', seed, systems: after('line-clear', 'bombs'), rules: { bombChance: 50 } });
      const bombs = () => (game.advance(2), game.world.all(Marked).length);
      return [bombs(), (tap(game, 'hold'), bombs())].join();
    });
    expect(new Set(counts)).toEqual(new Set(['0,0', '1,1']));
  });

  // prettier-ignore
  const perch = [
    '...T......',
    '...X......',
    'XXXX..XXXX',
    '.XXXXXXXXX',
    '.XXXXXXXXX',
  ];

  test('with cascade after bombs, the rubble falls into the hole', () => {
    // prettier-ignore
    expect(explode(perch, 'bombs', 'cascade')).toEqual([
      '.XXT..XXXX',
      '.XXXXXXXXX',
    ]);
  });

  test('with cascade before bombs, it hangs over the hole', () => {
    // prettier-ignore
    expect(explode(perch, 'cascade', 'bombs')).toEqual([
      '...T......',
      '..........',
      '.XX...XXXX',
      '.XXXXXXXXX',
    ]);
  });
});

describe('autoplay', () => {
  test.each([0.5, 3])('plays at %d pieces a second, and keeps the stack low', (pace) => {
    const game = start({ mode: 'marathon', systems: after('spawn', 'autoplay'), rules: { pace, levelBy: 'nothing' } });
    game.advance(100_000);
    const { board, lines } = game.view();
    expect(Math.abs((cellCount(board) + lines * 10) / 4 - pace * 100)).toBeLessThanOrEqual(3);
    expect(board.length).toBeLessThan(8);
  });

  test('plays only through the input buffer', () => {
    const game = start({ queue: 'T', systems: (list) => without('input')!(after('spawn', 'autoplay')(list)) });
    game.advance(5000);
    expect([column(game), game.view().board]).toEqual([3, []]);
  });
});

describe('order', () => {
  test('with spawn before line-clear, a clear no longer saves you at the top', () => {
    const atTheTop = {
      mode: 'marathon',
      queue: 'O',
      ...scene('I', 0, ['....X.....', '@@@@XXXXXX', ...Array(19).fill('X...X.....')]),
    };
    const statusWith = (systems?) => {
      const game = start({ ...atTheTop, systems });
      tap(game, 'hard-drop');
      return game.view().status;
    };
    expect([statusWith(), statusWith(moved('spawn', 'line-clear'))]).toEqual(['playing', 'lost']);
  });

  test('with speed before scoring, a clear is paid at the new level', () => {
    const scoreWith = (systems?) => {
      const game = start({
        mode: 'marathon',
        rules: { levelEvery: 1 },
        systems,
        ...scene('I', 0, ['.........X', '@@@@XXXXXX']),
      });
      tap(game, 'hard-drop');
      return game.view().score;
    };
    expect([scoreWith(), scoreWith(moved('speed', 'scoring'))]).toEqual([100, 200]);
  });
});

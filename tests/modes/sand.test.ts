import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkReplay } from '../../src/formats/replay/replay-file';
import { playReplay } from '../../src/runtime';
import { loadScript } from '../../src/runtime/scripts';
import { cellCount, column, start, tap, times, without } from '../support/play';

const rowOf = (...runs) =>
  runs
    .map(([letter, count]) => letter.repeat(count))
    .join('')
    .padEnd(60, '.');

/** The squares whose grain could still fall or slide. */
const looseIn = (board) =>
  board.flatMap((row, down) =>
    [...row].flatMap((mark, x) =>
      mark !== '.' && [-1, 0, 1].some((dx) => board[down + 1]?.[x + dx] === '.') ? [[x, down]] : [],
    ),
  );

function pourIn(game, pieces) {
  for (let piece = 0; piece < pieces; piece++) {
    tap(game, ...times((piece * 7) % 9, piece % 2 ? 'left' : 'right'), 'hard-drop');
    game.advance(300);
  }
}

test('a piece crumbles into a heap that stands in the middle, and no grain is lost', () => {
  const game = start({ mode: 'sand', queue: 'Og' });
  tap(game, 'hard-drop');
  game.advance(2000);
  const { board } = game.view();
  expect([board.join('').replaceAll('.', ''), looseIn(board)]).toEqual(['g'.repeat(100), []]);
  const floor = board.at(-1);
  expect(Math.abs(floor.indexOf('g') - (59 - floor.lastIndexOf('g')))).toBeLessThanOrEqual(2);
});

test('a shift is three grains, and the wall is reached exactly', () => {
  const game = start({ mode: 'sand', queue: 'O' });
  expect([0, 1, 9].map((count) => (tap(game, ...times(count, 'left')), column(game)))).toEqual([25, 22, 0]);
  expect(game.view().active.piece).toBe('Or');
});

test('a band from wall to wall goes, and one that stops short, is grey or hangs by a corner stays', () => {
  const after = (board, rules = {}) => {
    const game = start({ mode: 'sand', board, rules });
    game.advance(3000);
    return [game.view().score, game.view().lines, cellCount(game.view().board)];
  };
  expect(after([rowOf(['r', 60])])).toEqual([60, 1, 0]);
  const byCorner = [rowOf(['r', 30], ['g', 30]), rowOf(['b', 30], ['r', 30])];
  expect([after(byCorner), after(byCorner, { byCorners: true })]).toEqual([
    [0, 0, 120],
    [60, 1, 60],
  ]);
  expect(after([rowOf(['r', 59])])).toEqual([0, 0, 59]);
  expect(after([rowOf(['X', 60])])).toEqual([0, 0, 60]);
});

test('dropping every piece where it comes loses', () => {
  const game = start({ mode: 'sand', seed: 1, strict: false });
  for (let piece = 0; piece < 130; piece++) {
    tap(game, 'hard-drop');
    game.advance(1000);
  }
  expect(game.view().status).toBe('lost');
});

test('what falls makes a chain, whose second band counts twice', () => {
  const board = [
    ...Array(8).fill(rowOf(['g', 45], ['X', 15])),
    rowOf(['r', 60]),
    ...Array(8).fill(rowOf(['X', 15], ['g', 45])),
  ];
  const game = start({ mode: 'sand', board });
  game.advance(3000);
  const greens = 16 * 45 - game.view().board.join('').replace(/[^g]/g, '').length;
  expect([game.view().lines, game.view().score]).toEqual([2, 60 + 2 * greens]);
});

test('all comes to rest, then costs nothing, and the replay and a restore agree', () => {
  const game = start({ mode: 'sand', systems: without('band-clear') });
  pourIn(game, 15);
  const [half, hashOfHalf] = [game.snapshot(), (game.advance(4000), game.hash())];
  expect(looseIn(game.view().board)).toEqual([]);
  expect(playReplay(checkReplay(game.replay())).hash()).toBe(hashOfHalf);
  game.events.length = 0;
  game.advance(1000);
  expect(game.events).toEqual([]);
  game.restore(half);
  game.advance(4000);
  expect(game.hash()).toBe(hashOfHalf);
});

test.each(['pour', 'band-clear'])('a copy of %s as a script plays the same', async (name) => {
  const { default: copy } = await loadScript(readFileSync(`src/systems/colors/${name}.ts`, 'utf8'));
  const board = [...Array(40).fill(rowOf(['g', 29], ['b', 1], ['y', 30])), ...Array(8).fill(rowOf(['r', 60]))];
  const [usual, scripted] = [(own) => own, () => copy].map((choose) => {
    const game = start({
      mode: 'sand',
      board,
      strict: false,
      rules: { byCorners: true },
      systems: (list) => list.map((system) => (system.name === name ? choose(system) : system)),
    });
    pourIn(game, 6);
    game.press('soft-drop');
    game.advance(2000);
    return game;
  });
  expect([scripted.view().lines, scripted.hash()]).toEqual([2, usual.hash()]);
});

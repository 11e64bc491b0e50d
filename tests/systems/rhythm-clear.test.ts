import { expect, test } from 'vitest';
import { CellVanished } from '../../src/components/events';
import { Tally } from '../../src/components/records';
import { eventsOf } from '../../src/engine/event';
import { raiseStack } from '../../src/entities/cell';
import { defineSystem, findSystem } from '../../src/runtime';
import { plan } from '../support/bot';
import { cellCount, scene, start, tap } from '../support/play';
import { MODERN_MODES } from '../support/shipped';

const inRhythm = (list) => list.map((system) => (system.name === 'line-clear' ? findSystem('rhythm-clear') : system));

function settle(game) {
  while (game.view().status === 'playing' && !game.view().active) game.advance(1);
}

test('in Zen the cells go one after another from the left, on the notes, and the next piece waits', () => {
  const game = start({ mode: 'zen', queue: 'IT', board: ['XX........', 'XXX....XXX'] });
  tap(game, 'hard-drop');
  const seen: [number, number, number | null][] = [];
  game.listen((event) =>
    eventsOf([event], CellVanished).map(({ x, note }) => seen.push([game.view().timeMs - 2, x, note])),
  );
  game.advance(95);
  expect(game.view()).toMatchObject({ board: ['XX........', '......IXXX'], lines: 0, active: null });
  settle(game);
  expect(seen.map(([, x]) => x)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(seen.filter(([, , note]) => note !== null)).toEqual([
    [0, 0, 0],
    [90, 5, 1],
    [180, 9, 2],
  ]);
  expect(game.view()).toMatchObject({ timeMs: 183, board: ['XX........'], lines: 1, active: { piece: 'T' } });
});

test.each(['classic', ...MODERN_MODES].filter((mode) => mode !== 'zen'))(
  'in %s it scores and builds as line-clear does',
  (mode) => {
    const [plain, rhythmic] = [undefined, inRhythm].map((systems) => {
      const game = start({ mode, systems });
      for (let piece = 0; piece < 60 && game.view().active; piece++) {
        tap(game, ...plan(game.view()), 'hard-drop');
        settle(game);
      }
      return { ...game.view(), timeMs: 0, tally: game.world.get(Tally) };
    });
    expect(plain.lines).toBeGreaterThan(10);
    expect(rhythmic).toEqual(plain);
  },
);

test('a spin keeps its name, its points and its back-to-back through the wait', () => {
  // prettier-ignore
  const slot = scene('T', 1, [
    'XXXX@.....',
    'XXX.@@XXXX',
    'XXXX@XXXXX',
    ...Array(4).fill('XXXX.XXXXX'),
  ]);
  const [plain, rhythmic] = [undefined, inRhythm].map((systems) => {
    const game = start({ mode: 'marathon', systems, queue: 'I', ...slot });
    for (const keys of [['rotate-cw'], ['rotate-ccw']]) {
      tap(game, ...keys, 'hard-drop');
      settle(game);
    }
    return [game.view().score, game.world.get(Tally)];
  });
  expect(plain[1]).toMatchObject({ backToBacks: 1, clears: [{ spin: 'full', lines: 2 }, { lines: 4 }] });
  expect(rhythmic).toEqual(plain);
});

test.each(['classic', 'marathon'])('in %s a clear still saves a piece that locks above the field', (mode) => {
  const game = start({ mode, systems: inRhythm, ...scene('I', 0, ['@@@@XXXXXX', ...Array(20).fill('X.........')]) });
  tap(game, 'hard-drop');
  settle(game);
  expect(game.view()).toMatchObject({ status: 'playing', lines: 1 });
});

test('the right row goes even if the floor rises meanwhile', () => {
  const lift = defineSystem({ name: 'lift', run: (world) => world.clock.timeMs === 100 && raiseStack(world, 0) });
  const systems = (list) => [...list, lift];
  const game = start({
    mode: 'zen',
    systems,

    queue: 'I',
    board: ['OO........', 'XXX....XXX'],
  });
  tap(game, 'hard-drop');
  settle(game);
  expect([game.view().board.length, game.view().board[0], cellCount(game.view().board)]).toEqual([2, 'OO........', 11]);
});

test('no piece comes in the middle of a cascade', () => {
  const systems = (list) =>
    list.flatMap((system) => (system.name === 'rhythm-clear' ? [system, findSystem('cascade')] : system));
  const game = start({ mode: 'zen', systems, queue: 'I', board: ['X.........', 'XXX....XXX', '.XXXXXXXXX'] });
  tap(game, 'hard-drop');
  settle(game);
  expect(game.view()).toMatchObject({ lines: 2, board: [] });
});

test('a rising floor waits for a clear that saves the game, and an overflow is still judged after one', () => {
  const statusAfter = (rows: number) => {
    const systems = (list) => [findSystem('rising-floor'), ...inRhythm(list)];
    const game = start({
      systems,
      rules: { riseEveryMs: 200, noteMs: 120 },
      ...scene('I', 0, ['@@@@XXXXXX', ...Array(rows).fill('X.........')]),
    });
    tap(game, 'hard-drop');
    settle(game);
    return [game.view().lines, game.view().status];
  };
  expect([19, 21].map(statusAfter)).toEqual([
    [1, 'playing'],
    [1, 'lost'],
  ]);
});

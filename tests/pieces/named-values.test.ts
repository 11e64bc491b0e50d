import { expect, test } from 'vitest';
import { Queue } from '../../src/components/resources';
import { createStream, draw } from '../../src/engine/random';
import { fillQueue } from '../../src/entities/queue';
import { isForAnotherCopy } from '../../src/formats/reading/problems';
import { checkRulesetFile } from '../../src/formats/ruleset/ruleset-file';
import { RANDOMIZERS } from '../../src/pieces/catalogue';
import { defineRandomizer } from '../../src/pieces/randomizer';
import { defineRotation } from '../../src/pieces/rotation';
import * as cellfall from '../../src/runtime';
import { fixture } from '../support/fixtures';
import { picture, scene, start, tap, times } from '../support/play';

function dealt(randomizer: string, count: number, seed = 1) {
  const { world } = start({ seed, systems: () => [] });
  const stream = createStream(seed, 'test');
  fillQueue(world, count, randomizer, (most) => draw(stream, most));
  return [...world.get(Queue).pieces];
}

const shareOfRepeats = (pieces: string[], within = 1) =>
  pieces.filter((piece, index) => index >= within && pieces.slice(index - within, index).includes(piece)).length /
  pieces.length;

test('uniform dealing is even, and a piece follows itself one time in seven', () => {
  const pieces = dealt('uniform', 70_000);
  for (const letter of 'IOTJLSZ')
    expect(pieces.filter((other) => other === letter).length / 70_000).toBeCloseTo(1 / 7, 2);
  expect(shareOfRepeats(pieces)).toBeCloseTo(1 / 7, 2);
});

test('reroll follows its table: a T is followed by a T 1 time in 32, and by a Z 6 times', () => {
  const pieces = dealt('reroll', 200_000);
  const afterT = pieces.filter((_, index) => pieces[index - 1] === 'T');
  const in32 = [...'TJZOSLI'].map((letter) =>
    Math.round((32 * afterT.filter((piece) => piece === letter).length) / afterT.length),
  );
  expect(in32).toEqual([1, 5, 6, 5, 5, 5, 5]);
});

test('history never begins with S, Z or O, and repeats one of the last four only after four such rolls', () => {
  expect(new Set(Array.from({ length: 100 }, (_, seed) => dealt('history', 1, seed)[0]))).toEqual(new Set('IJLT'));
  expect(shareOfRepeats(dealt('history', 70_000), 4)).toBeGreaterThan(0.08);
  expect(shareOfRepeats(dealt('history', 70_000), 4)).toBeLessThan((4 / 7) ** 4);
});

test.each(RANDOMIZERS.names)('%s deals any set of pieces, and its memory is in a snapshot', (randomizer) => {
  for (const pieces of ['O', 'SZ', 'small', 'pentominoes']) {
    const game = start({ mode: 'zen', rules: { pieces, randomizer } });
    const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
    const playOn = () =>
      times(9, 'hard-drop').map((action) => (tap(game, action), game.advance(800), game.view().next.join('')));
    const first = playOn();
    game.restore(snapshot);
    expect(playOn()).toEqual(first);
  }
});

test.each([
  ['kicks off the wall', ['@.........', '@@........', '@.........'], ['@@@.......', '.@........'], 'T', 3],
  ['does not kick if the middle is blocked first', ['...@@@....', '...@X.....'], ['...@@@....', '...@X.....'], 'L', 0],
  [
    'kicks if a side is blocked before the middle',
    ['...X......', '...@@@....', '...@X.....'],
    ['...X@@....', '.....@....', '....X@....'],
    'L',
    0,
  ],
  ['never kicks an I', Array(4).fill('@.........'), Array(4).fill('@.........'), 'I', 1],
])('ars %s', (_name, before, after, piece, rotation) => {
  const game = start({ rules: { rotation: 'ars' }, ...scene(piece, rotation, before) });
  tap(game, 'rotate-cw');
  expect(picture(game)).toEqual(after);
});

test.each(['nes', 'ars'])('under %s, a T-spin is judged by the T as it lies', (rotation) => {
  const game = start({
    mode: 'marathon',
    rules: { rotation },
    ...scene('T', 1, ['X@........', '@@.XXXXXXX', 'X@XXXXXXXX']),
  });
  tap(game, 'rotate-ccw', 'hard-drop');
  expect(game.view().lastLock).toEqual({ lines: 2, spin: 'full' });
});

test('a rotation, a randomizer and a set from outside play, and their replay needs only the first two', () => {
  const { defineRotation, defineRandomizer, definePieceSet, createGame, playReplay } = cellfall;
  const rotation = defineRotation({
    name: 'climb',
    kicks: ({ squares, isFilled }) => [[0, squares().some(({ x, y }) => isFilled(x, y)) ? 1 : 0]],
  });
  const randomizer = defineRandomizer({
    name: 'in-turn',
    state: { dealt: 0 },
    draw: ({ pieces, state }) => pieces[state.dealt++ % pieces.length],
  });
  const pieces = definePieceSet({ name: 'duo', pieces: ['T', { letter: 'd', rows: ['XX'] }] });
  const game = createGame({
    rules: { rotation, randomizer, pieces, previews: 3 },
    ...scene('T', 0, ['.@........', '@@@.......']),
  });
  tap(game, 'rotate-cw');
  expect([picture(game), game.view().next]).toEqual([
    ['.@........', '.@@.......', '.@........'],
    ['T', 'd', 'T'],
  ]);

  const replay = JSON.parse(JSON.stringify(game.replay()).replace('climb', 'climb-2').replace('in-turn', 'in-turn-2'));
  expect(() => playReplay(replay)).toThrow(/well.rotation must be one of .*"srs".*; got "climb-2"/);
  const catalogue = [
    { ...rotation, name: 'climb-2' },
    { ...randomizer, name: 'in-turn-2' },
  ];
  expect(playReplay(replay, { catalogue }).view()).toEqual(game.view());
});

test('mistakes in them are named', () => {
  const withRule = (rules) => () => tap(start({ rules }), 'rotate-cw');
  expect(withRule({ rotation: defineRotation({ name: 'srs', kicks: () => [] }) })).toThrow(
    '"srs" is one of Cellfall\'s own',
  );
  expect(withRule({ rotation: defineRotation({ name: 'odd', kicks: () => [[0.5, 0]] }) })).toThrow(
    /The kicks of the rotation "odd" failed.*got ..0.5,0/,
  );
  for (const drawn of ['', 'Q', undefined])
    expect(withRule({ randomizer: defineRandomizer({ name: 'bad', draw: () => drawn }) })).toThrow(
      'The randomizer "bad" failed: what it draws',
    );
});

test('a stored ruleset whose rotation or randomizer is not here is left alone, as one for another copy', () => {
  const ruleset = fixture('formats/ruleset-1.json');
  expect.assertions(2);
  for (const change of [
    { well: { rotation: 'theirs' } },
    { systems: [{ name: 'deal', params: { randomizer: 'theirs' } }] },
  ]) {
    try {
      checkRulesetFile({ ...ruleset, ...change });
    } catch (error) {
      expect(isForAnotherCopy(error)).toBe(true);
    }
  }
});

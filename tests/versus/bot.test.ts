import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Hands } from '../../src/bot/hands';
import { usualKindOf } from '../../src/geometry/shapes';
import { skillOf } from '../../src/bot/levels';
import { PlaceFinder } from '../../src/bot/places';
import { afterMove, moveFor, moveFrom } from '../../src/bot/protocol';
import { routeOfMove, squaresKey } from '../../src/bot/route';
import { gridOfSituation, situationOf } from '../../src/bot/situation';
import { think } from '../../src/bot/think';
import { Queue } from '../../src/components/resources';
import { poseFits, squaresOf } from '../../src/geometry/grid';
import { moved } from '../../src/geometry/pose';
import { createMatch } from '../../src/runtime/match';
import { start } from '../support/play';

const situationIn = (game) => situationOf(game.world, game.systems)!;
const rows = fc.array(
  fc.stringMatching(/^[X.]{9}$/).map((row) => `${row}.`),
  { maxLength: 19 },
);

test.each(['srs', 'srs-plus', 'nes'])('under %s, the search finds just the places that keys can reach', (rotation) => {
  const property = fc.property(rows, fc.constantFrom(...'IOTJLSZ'), (board, queue) => {
    const situation = situationIn(start({ mode: 'versus', board, queue, rules: { rotation } }));
    const grid = gridOfSituation(situation);
    const [found, reached] = [new Set(), new Set()];
    new PlaceFinder(grid, situation.mobility).find(situation.piece, (pose) => found.add(squaresKey(grid, pose)));
    for (let place = 0; place < 4 * 12 * 25; place++) {
      const pose = {
        ...situation.piece,
        rotation: place % 4,
        x: ((place >> 2) % 12) - 2,
        y: Math.floor(place / 48) - 2,
      };
      const rests = poseFits(grid, pose) && !poseFits(grid, moved(pose, 0, -1));
      if (rests && routeOfMove(grid, situation, { pose, spin: 'none' })) reached.add(squaresKey(grid, pose));
    }
    expect(found).toEqual(reached);
  });
  fc.assert(property, { numRuns: 60, seed: 1 });
});

function firstLock(player, rules = {}) {
  const match = createMatch({ seed: 1, rules, players: [{ ...player, bot: 10 }, {}] });
  while (!match.games[0].view().lastLock) match.advance(1);
  return match.games[0].view();
}

test('it turns a T into a slot for three rows', () => {
  const board = ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'];
  expect(firstLock({ board, queue: 'TOOOOO' }, { previews: 0 }).lastLock).toEqual({ lines: 3, spin: 'full' });
});

test('it holds for a quad', () => {
  const { lastLock, hold } = firstLock({ board: Array(4).fill('XXXXXXXXX.'), queue: 'SIZZZZ' });
  expect([lastLock?.lines, hold]).toEqual([4, 'S']);
});

test('it tucks a piece under a roof', () => {
  const board = ['XX........', '....XXXXX.', '....XXXXX.', 'XXXXXXXXX.'];
  expect(
    firstLock({ board, queue: 'OOOOOO' })
      .board.slice(1, 3)
      .map((row) => row.slice(0, 2)),
  ).toEqual(['OO', 'OO']);
});

test('it finishes a tuck that leaves the floor again', () => {
  const board = ['......XXXX', 'XXXX...XXX', 'XXX...XXXX', 'XX....XXXX', 'XXX....XXX', 'XXXXX.XXXX'];
  const game = start({ mode: 'versus', rules: { rotation: 'srs' }, board, queue: 'SOOO' });
  const pose = { kind: usualKindOf('S'), rotation: 0, x: 2, y: 1 };
  const hands = new Hands(game, { suggest: () => [{ pose, spin: 'none' }] }, 2);
  while (!game.view().lastLock) {
    hands.act();
    game.advance(1);
  }
  expect(game.view().board.slice(2, 4)).toEqual(['XXXSS.XXXX', 'XXSS..XXXX']);
});

test('it sees no piece beyond the previews', () => {
  const game = start({ mode: 'versus', rules: { previews: 2 } });
  const before = situationIn(game);
  game.world.get(Queue).pieces = `${game.world.get(Queue).pieces.slice(0, 2)}IIIII`;
  expect([situationIn(game), before.next.length]).toEqual([before, 2]);
});

test('it plays its own drawn pieces, at its pace', () => {
  const pieces = [
    { letter: 'a', rows: ['XX', 'X.'] },
    { letter: 'b', rows: ['XXX'] },
  ];
  const match = createMatch({
    seed: 1,
    // Twins would cancel all of each other's garbage.
    rules: { pieces, width: 7, cancels: false },
    players: [
      { bot: 8, pace: 2 },
      { bot: 8, pace: 2 },
    ],
  });
  match.advance(20_250);
  expect(match.games[0].stats().find(({ name }) => name === 'pieces')?.value).toBe(40);
  expect(match.games[0].view().lines).toBeGreaterThan(10);
});

test('a slip is the move that it meant, one column off or turned the wrong way', () => {
  const situation = situationIn(start({ mode: 'versus', queue: 'L', board: ['XXX...XXXX', 'XXX.XXXXXX'] }));
  const [meant] = think({ situation, skill: { ...skillOf(1), slips: 0 }, luck: 0 });
  const made = Array.from({ length: 300 }, (_, luck) => think({ situation, skill: skillOf(1), luck })[0].pose);
  const slips = made.map(({ x, rotation }) => `${x - meant.pose.x} ${(rotation - meant.pose.rotation + 4) % 4}`);
  expect(new Set(slips)).toEqual(new Set(['0 0', '1 0', '-1 0', '0 2']));
});

test('a strong level beats a weak one, and attacks far more than the autoplayer', () => {
  const match = createMatch({
    seed: 4,
    rules: { attackTable: 'classic' },
    players: [
      { bot: 3, pace: 2 },
      { bot: 9, pace: 2 },
    ],
  });
  match.advance(300_000);
  expect(match.view().winner).toBe(1);
  expect(match.games[1].stats().find(({ name }) => name === 'attackPerPiece')?.value).toBeGreaterThan(0.4);
});

test.each([
  ['I', 'north', '3,5 4,5 5,5 6,5'],
  ['I', 'east', '4,3 4,4 4,5 4,6'],
  ['I', 'south', '2,5 3,5 4,5 5,5'],
  ['I', 'west', '4,4 4,5 4,6 4,7'],
  ['O', 'north', '4,5 4,6 5,5 5,6'],
  ['O', 'east', '4,4 4,5 5,4 5,5'],
  ['O', 'south', '3,4 3,5 4,4 4,5'],
  ['O', 'west', '3,5 3,6 4,5 4,6'],
  ['S', 'east', '4,5 4,6 5,4 5,5'],
  ['J', 'north', '3,5 3,6 4,5 5,5'],
])("the protocol's %s facing %s at (4, 5) is %s", (type, orientation, squares) => {
  const told = { location: { type, orientation, x: 4, y: 5 }, spin: 'none' } as never;
  const grid = gridOfSituation(situationIn(start({ mode: 'versus' })));
  expect(
    squaresOf(grid, moveFrom(told).pose)
      .map(({ x, y }) => `${x},${y}`)
      .sort()
      .join(' '),
  ).toBe(squares);
  expect(moveFor(moveFrom(told))).toEqual(told);
});

test('in the protocol, a hold shows only in the type of the piece', () => {
  const game = { board: [], queue: ['S', 'O', 'T'], hold: null, combo: 2, back_to_back: true };
  const move = (type) => ({ location: { type, orientation: 'north', x: 4, y: 0 }, spin: 'none' }) as const;
  expect(afterMove(game, move('O'))).toMatchObject({ queue: ['T'], hold: 'S', combo: 0, back_to_back: true });
  expect(() => afterMove(game, move('T'))).toThrow('neither in play nor to be had by a hold');
});

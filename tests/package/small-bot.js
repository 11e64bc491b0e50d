// A small bot for the duel's tests. Its argument is its habit. It drops each piece flat where that lies lowest.
import { createInterface } from 'node:readline';

const habit = process.argv[2];
const CELLS = {
  I: [
    [-1, 0],
    [1, 0],
    [2, 0],
  ],
  O: [
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  T: [
    [-1, 0],
    [1, 0],
    [0, 1],
  ],
  J: [
    [-1, 0],
    [1, 0],
    [-1, 1],
  ],
  L: [
    [-1, 0],
    [1, 0],
    [1, 1],
  ],
  S: [
    [-1, 0],
    [0, 1],
    [1, 1],
  ],
  Z: [
    [1, 0],
    [0, 1],
    [-1, 1],
  ],
};
const say = (message) => console.log(JSON.stringify(message));
const cellsOf = ({ type, x, y }) => [[0, 0], ...CELLS[type]].map(([dx, dy]) => [x + dx, y + dy]);
let game = null;
let turns = 0;

function places() {
  const fits = (place) => cellsOf(place).every(([x, y]) => game.board[y]?.[x] === null);
  const all = Array.from({ length: 10 }, (_, x) => ({ type: game.queue[0], orientation: 'north', x, y: 19 })).filter(
    fits,
  );
  for (const place of all) while (fits({ ...place, y: place.y - 1 })) place.y--;
  return all.sort((a, b) => a.y - b.y);
}

function play(place) {
  for (const [x, y] of cellsOf(place)) game.board[y][x] = place.type;
  game.board = game.board.filter((row) => row.includes(null));
  while (game.board.length < 40) game.board.push(Array(10).fill(null));
  game.queue.shift();
}

let bag = null;

/** Follows the bag as a strong bot does, and stops if it is told of a piece or a bag that can't be. */
function countBag({ type, queue, piece, randomizer }) {
  if (type === 'start') {
    const told = randomizer.bag_state;
    bag ??= Object.keys(CELLS).filter((letter) => !queue.includes(letter));
    // A start may show one new piece too.
    const left = bag.filter((letter) => letter !== queue.at(-1));
    const expected = [bag, left.length > 0 ? left : Object.keys(CELLS)].map((letters) => letters.toSorted().join());
    if (randomizer.type !== 'seven_bag' || !expected.includes(told.join())) throw new Error(`wrong bag ${told}`);
    bag = told;
  }
  if (type !== 'new_piece') return;
  if (!bag.includes(piece)) throw new Error(`${piece} is not in the bag`);
  bag = bag.length > 1 ? bag.filter((letter) => letter !== piece) : Object.keys(CELLS);
}

const SUGGEST = {
  counting: () => SUGGEST.plain(),
  plain: () => say({ type: 'suggestion', moves: places().map((location) => ({ location, spin: 'none' })) }),
  // As MisaMino: it claims spins, plays its own first move at once, and ignores `play`. Some of those can't be reached.
  misa() {
    const all = places();
    const moves = ++turns % 3 === 0 ? [{ ...all[0], y: all[0].y + 1 }, ...all] : all;
    say({ type: 'suggestion', moves: moves.map((location) => ({ location, spin: 'full' })), move_info: { nodes: 1 } });
    if (moves.length > 0) play(moves[0]);
  },
  slow: () => setTimeout(SUGGEST.plain, 60_000),
  chatty: () => setInterval(() => say({ type: 'thinking' }), 5),
  crash() {
    throw new Error('out of cheese');
  },
  rubbish: () => console.log('\u001b[31mhello'),
  endless: () => setInterval(() => process.stdout.write('x'.repeat(100_000)), 1),
  garbled: () => say({ type: 'suggestion', moves: [{ location: { type: 'Q' } }] }),
  // It plays a first move that can't be read, as far as it knows, and so must be started afresh.
  sloppy() {
    const moves = places().map((location) => ({ location, spin: 'double' }));
    say({ type: 'suggestion', moves: [{ location: { type: 'Q' } }, ...moves, null] });
    game = null;
  },
  failing: () => say({ type: 'error', reason: 'no_memory' }),
  empty: () => say({ type: 'suggestion', moves: [] }),
  floating: () => say({ type: 'suggestion', moves: [{ location: { ...places()[0], y: 9 }, spin: 'none' }] }),
};

if (habit !== 'silent')
  say({ type: 'info', name: habit, version: '1', author: '', features: habit === 'misa' ? null : [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'rules')
    say(habit === 'picky' ? { type: 'error', reason: 'unsupported_rules' } : { type: 'ready' });
  if (message.type === 'start') game = message;
  if (habit === 'counting') countBag(message);
  if (message.type === 'stop') game = null;
  if (message.type === 'new_piece') game.queue.push(message.piece);
  if (message.type === 'play' && habit !== 'misa') play(message.move.location);
  if (message.type === 'suggest') SUGGEST[habit]();
}

import { expect, test } from 'vitest';
import { AttackDelivered, Attacks, Board, defineSystem, RoundDecided, Seat } from '../../src/runtime';
import { createMatch, playMatchReplay } from '../../src/runtime/match';
import { startOfMatch } from '../../src/runtime/match/create-match';
import { LocalMatch } from '../../src/runtime/match/match';
import { termsOfReplay } from '../../src/runtime/match/play-match';
import { gameAtStart, Playback } from '../../src/runtime/replay/playback';
import { NO_GUARDS } from '../support/play';

const tap = (game, ...actions) => actions.forEach((action) => (game.press(action), game.release(action)));
const withRows = (rows) => ({
  board: [...Array(rows).fill('XXXXX.XXXX'), 'X.XXXXXXXX'],
  queue: 'IOO',
  handling: NO_GUARDS,
});
const pending = (match) => match.view().players.map((player) => player.pending);

test.each([
  [[4, 4], 0, {}, [0, 0]],
  [[4, 4], 1, {}, [0, 0]],
  [[4, 3], 0, {}, [0, 2]],
  [[4, 4], 0, { cancels: false }, [4, 4]],
])('clears of %j lines, %i ms apart and under %j, leave %j', (rows, gapMs, rules, left) => {
  const match = createMatch({ seed: 1, rules: { attackTable: 'classic', ...rules }, players: rows.map(withRows) });
  match.advance(100);
  for (const game of match.games) {
    tap(game, 'rotate-cw', 'hard-drop');
    match.advance(gapMs);
  }
  match.advance(50);
  expect(pending(match)).toEqual(left);
});

test("the list is the match's own, and a system of one's own can change an attack", () => {
  const double = defineSystem({
    name: 'double',
    run: (world) => world.get(Attacks).sent.forEach((attack) => (attack.lines *= 2)),
  });
  let names;
  const matchSystems = (list) => ((names = list.map(({ name }) => name)), [double, ...list]);
  const match = createMatch({ seed: 1, rules: { attackTable: 'classic' }, players: [withRows(4), {}], matchSystems });
  tap(match.games[0], 'rotate-cw', 'hard-drop');
  match.advance(50);
  expect([names, pending(match)]).toEqual([
    ['teams', 'target', 'handicap', 'deliver', 'pass-items', 'decide-round', 'decide-match'],
    [0, 8],
  ]);
});

test('a round that such a system decides has the same winner in its replay, which needs the system', () => {
  const lastSeatWins = defineSystem({
    name: 'last-seat-wins',
    emits: [RoundDecided],
    run(world, { emit }) {
      const seat = world.all(Seat).at(-1);
      if (world.store(Board).timeMs[seat] === 500)
        emit(RoundDecided, { endMs: 500, winner: world.store(Seat).index[seat] });
    },
  });
  const match = createMatch({ seed: 1, wins: 2, matchSystems: (list) => [...list, lastSeatWins] });
  match.advance(1000);
  match.nextRound();
  match.advance(1000);
  expect(match.score()).toEqual({ wins: [0, 2], winner: 1 });
  expect(playMatchReplay(match.replay(), { catalogue: [lastSeatWins] }).score()).toEqual(match.score());
  expect(() => playMatchReplay(match.replay())).toThrow('uses the system "last-seat-wins"');
  expect(() => createMatch({ matchSystems: [] })).toThrow('matchSystems must be a function');
});

test('a match goes on from its replay as it would have', () => {
  const start = startOfMatch({
    seed: 4,
    wins: 2,
    rules: { attackTable: 'modern' },
    players: [{ handling: NO_GUARDS }, {}],
  });
  const lose = (match) => {
    while (!match.state.round.end) {
      tap(match.games[0], 'hard-drop');
      match.advance(10);
    }
  };
  const match = new LocalMatch(start);
  lose(match);
  match.nextRound();
  match.advance(700);
  const replay = match.replay();
  const played = replay.rounds.map((boards, round) => ({
    heard: replay.heard[round],
    games: boards.map((board) => {
      const game = gameAtStart(board);
      new Playback(board, game).playTo(Infinity);
      return game;
    }),
  }));
  const continued = new LocalMatch({ ...termsOfReplay(replay), seats: start.seats }, played);
  [match, continued].forEach(lose);
  expect([continued.state.score(), continued.replay()]).toEqual([{ wins: [0, 2], winner: 1 }, match.replay()]);
});

test('an event of one round is not read in the next', () => {
  const bell = defineSystem({
    name: 'bell',
    emits: [RoundDecided],
    run: (world, { emit }) =>
      void (world.store(Board).timeMs[world.all(Seat)[0]] >= 200 && emit(RoundDecided, { endMs: 200, winner: 0 })),
  });
  const match = createMatch({ seed: 1, wins: 3, matchSystems: (list) => [...list, bell] });
  match.advance(1000);
  match.nextRound();
  match.advance(1000);
  expect(match.games[0].view().timeMs).toBe(201);
});

test('part of a line is not delivered, and a seat that is not there is named', () => {
  const sending = (attack) => {
    const once = defineSystem({
      name: 'once',
      emits: [AttackDelivered],
      run: (world, { emit }) => void (world.clock.timeMs === 5 && emit(AttackDelivered, attack)),
    });
    const match = createMatch({ seed: 1, matchSystems: (list) => [...list, once] });
    match.advance(50);
    return pending(match);
  };
  expect(sending({ to: 1, lines: 1.5 })).toEqual([0, 1]);
  expect(() => sending({ to: 2, lines: 1 })).toThrow('AttackDelivered.to must be a whole number from 0 to 1');
});

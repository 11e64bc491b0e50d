import { expect, test } from 'vitest';
import { defineSystem } from '../../src/engine/system';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { createMatch, playMatchReplay } from '../../src/runtime/match';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { IS_LONG } from '../support/long-run';
import { NO_GUARDS } from '../support/play';
import { SHIPPED_MODES } from '../support/shipped';

const quads = (count: number) => ({
  board: [...Array(count * 4).fill('XXXXX.XXXX'), 'X.XXXXXXXX'],
  queue: 'I'.repeat(count),
  handling: NO_GUARDS,
});
const idle = { queue: 'OOOOOOOO', handling: NO_GUARDS };
const matchOf = (players, rules = {}, more = {}) =>
  createMatch({ seed: 3, players, rules: { attackTable: 'classic', ...rules }, ...more });

function press(match, player: number, ...actions) {
  for (const action of actions) {
    match.games[player].press(action);
    match.games[player].release(action);
  }
  match.advance(2);
}
const quad = (match, player) => press(match, player, 'rotate-cw', 'hard-drop');
const garbageOf = (game) => game.view().board.filter((row) => row.includes('X'));
const topOut = (match, player) => {
  while (match.view().status === 'playing') press(match, player, 'hard-drop');
};

test('an attack travels, and then enters at a lock, with one hole', () => {
  const match = matchOf([quads(1), idle]);
  quad(match, 0);
  match.advance(300);
  press(match, 1, 'hard-drop');
  expect(match.view().players).toEqual([
    { sent: 4, received: 0, pending: 0, target: 1 },
    { sent: 0, received: 0, pending: 4, target: 0 },
  ]);
  match.advance(40);
  press(match, 1, 'hard-drop');
  expect(match.view().players[1]).toEqual({ sent: 0, received: 4, pending: 0, target: 0 });
  expect(garbageOf(match.games[1])).toEqual(Array(4).fill(expect.stringMatching(/^X*\.X*$/)));
  expect(new Set(garbageOf(match.games[1])).size).toBe(1);
});

test('at most 8 lines enter at a lock', () => {
  const match = matchOf([quads(3), idle]);
  for (let count = 0; count < 3; count++) quad(match, 0);
  match.advance(400);
  press(match, 1, 'hard-drop');
  expect(match.view().players[1]).toMatchObject({ received: 8, pending: 7, target: 0 });
});

test.each([
  [{}, { sent: 0, received: 0, pending: 5, target: 0 }],
  [{ cancels: false }, { sent: 4, received: 0, pending: 9, target: 0 }],
  [{ comboBlocks: false }, { sent: 0, received: 5, pending: 0, target: 0 }],
])('under %j, a quad answers nine lines with %j', (rules, standing) => {
  const match = matchOf([quads(2), quads(1)], rules);
  quad(match, 0);
  quad(match, 0);
  match.advance(400);
  quad(match, 1);
  expect(match.view().players[1]).toEqual(standing);
});

test('an attack cancels garbage that is still travelling, and the rest is sent', () => {
  const match = matchOf([quads(1), quads(2)], { travelMs: 5000 });
  quad(match, 1);
  quad(match, 0);
  quad(match, 1);
  expect(match.view().players.map(({ sent, pending }) => [sent, pending])).toEqual([
    [0, 5],
    [9, 0],
  ]);
});

test('holes can move within an attack', () => {
  const match = matchOf([quads(2), idle], { newHoleWithin: 100, travelMs: 0 });
  quad(match, 0);
  quad(match, 0);
  press(match, 1, 'hard-drop');
  expect(new Set(garbageOf(match.games[1])).size).toBeGreaterThan(2);
});

test('both get the same pieces, and two who top out on one tick draw', () => {
  const match = createMatch({ seed: 5 });
  expect(match.games[0].view().next).toEqual(match.games[1].view().next);
  match.advance(600_000);
  expect([match.view().status, match.view().winner]).toEqual(['over', null]);
  expect(match.score()).toEqual({ wins: [0, 0], winner: null });
});

test('rounds go on until someone has enough wins, each with new pieces', () => {
  const match = matchOf([{ handling: NO_GUARDS }, { handling: NO_GUARDS }], {}, { wins: 2 });
  expect(() => match.nextRound()).toThrow('over before the next begins');
  const queues = [0, 1, 0].map((loser, round) => {
    if (round > 0) match.nextRound();
    const { next } = match.games[0].view();
    topOut(match, loser);
    return next.join('');
  });
  expect(new Set(queues).size).toBe(3);
  expect(match.score()).toEqual({ wins: [1, 2], winner: 1 });
  expect(() => match.nextRound()).toThrow('The match is over');
  expect(playMatchReplay(match.replay()).score()).toEqual(match.score());
  expect(playMatchReplay(match.replay(), { round: 1 }).view().winner).toBe(0);
});

test('of three, each attacks the next who is still in', () => {
  const match = matchOf([quads(2), idle, idle]);
  quad(match, 0);
  while (match.games[1].view().status === 'playing') press(match, 1, 'hard-drop');
  quad(match, 0);
  expect([match.view().status, match.view().players[2].pending]).toEqual(['playing', 5]);
});

test('a seed gives one match however time is cut, and each board replays alone', () => {
  const [whole, cut] = [1, 2].map(() => createMatch({ seed: 9, players: [{ bot: 7 }, { bot: 5 }] }));
  whole.advance(40_000);
  for (let frame = 0; frame < 2400; frame++) cut.advance(1000 / 60);
  const replay = JSON.parse(JSON.stringify(whole.replay()));
  expect(cut.replay()).toEqual(replay);
  expect(whole.view().players[1].received).toBeGreaterThan(0);
  expect(playMatchReplay(replay).view()).toEqual(whole.view());
  expect(playReplay(replay.rounds[0][1]).view()).toEqual(whole.games[1].view());

  replay.rounds[0][1].seed++;
  expect(() => playMatchReplay(replay)).toThrow('differs from the one that was recorded');
});

test.each([...SHIPPED_MODES, ...shippedRulesets().map(modeOf)].map((mode) => [mode.name, mode]))(
  'bots can play %s against each other',
  (_name, mode) => {
    const match = createMatch({
      seed: 2,
      mode,
      players: [
        { bot: 8, pace: 3 },
        { bot: 7, pace: 3 },
      ],
    });
    const mostLines = () => Math.max(...match.games.map((game) => game.view().lines));
    for (let second = 0; second < 40 && (IS_LONG || mostLines() === 0); second++) match.advance(1000);
    expect(mostLines()).toBeGreaterThan(0);
    expect(playMatchReplay(match.replay()).view()).toEqual(match.view());
  },
);

test('a race is won by whoever reaches its goal first', () => {
  const match = createMatch({ seed: 1, mode: 'dig', rules: { garbageRows: 2 }, players: [{}, { bot: 8 }] });
  match.advance(60_000);
  expect([match.view().winner, match.games[1].view().status]).toEqual([1, 'won']);
});

test.each([
  [{ players: [{}] }, 'players must be a list of 2 to 8'],
  [{ players: [{}, { bot: 11 }] }, 'players[1].bot must be a whole number from 1 to 10'],
  [{ players: [{}, { level: 1 }] }, 'players[1] has no "level"'],
  [{ wins: 0 }, 'wins must be'],
  [{ rules: { attackTable: 'x' } }, 'rules.attackTable must be one of'],
])('%j is refused', (options, message) => expect(() => createMatch(options as never)).toThrow(message));

test('boards cross idle time in one step, and the match is the same as when each tick is played', () => {
  let asked = 0;
  const play = (dueAtMs) => {
    const counted = defineSystem({ name: 'counted', dueAtMs: () => (asked++, dueAtMs), run() {} });
    const players = [{ bot: 3 }, { bot: 4 }, {}];
    const match = createMatch({ seed: 2, mode: 'King of the Hill', players, systems: (list) => [...list, counted] });
    match.advance(30_000);
    return match.replay();
  };
  const jumped = play(Infinity);
  // Its three boards have 90,000 ticks.
  expect(asked).toBeLessThan(30_000);
  expect(jumped).toEqual(play(0));
});

test('a board that ends between ticks ends the round', () => {
  const match = createMatch({ players: [{}, {}] });
  match.advance(100);
  match.games[1].world.clock.status = 'won';
  match.advance(16);
  expect(match.view().winner).toBe(1);
});

import { expect, test } from 'vitest';
import { Incoming } from '../../src/components/versus';

import { defineRule, defineSystem } from '../../src/runtime';
import { usualMatchMode } from '../../src/runtime/blocks/options';
import { playMatchReplay } from '../../src/runtime/match';
import { usualMatchList } from '../../src/runtime/match/match-ruleset';
import { MatchWorld } from '../../src/runtime/match/match-world';

import { HostedRound } from '../../src/runtime/online/hosted-round';
import { NO_GUARDS, tap } from '../support/members';
import { start } from '../support/play';
import { bot, table } from '../support/table';

/** Boards on which an upright I makes a quad. */
function roundOfQuads(count = 2) {
  const board = ['X.........', ...Array(4).fill('XXXXXXXXX.')];
  const log = [];
  const games = Array.from({ length: count }, () => start({ mode: 'versus', board, queue: 'I', handling: NO_GUARDS }));
  const match = new MatchWorld(Array(count).fill({}), 1, usualMatchList());
  match.beginRound(games);
  const round = new HostedRound(
    match,
    games.map(() => ({ lateMs: 0, inputs: 0 })),
    (event) => log.push(event),
  );
  const keys = ['rotate-cw', 'right', 'right', 'right', 'right', 'hard-drop'];
  const quadAt = (ms: number) =>
    keys.flatMap((key, at) => [1, 0].map((value) => [ms + at * 2 + 1 - value, key, value]));
  return { round, games, quadAt, attacks: () => log.filter(({ type }) => type === 'delivery') };
}

test('attacks that cross in flight cancel, and neither board gets garbage', () => {
  const { round, games, quadAt, attacks } = roundOfQuads();
  round.takeMoves(0, { inputs: quadAt(1000), untilMs: 1100 }, 1200);
  round.takeMoves(1, { inputs: quadAt(1050), untilMs: 1100 }, 1250);
  for (const seat of [0, 1]) round.takeMoves(seat, { inputs: [], untilMs: 2000 }, 2100);
  expect(attacks()).toEqual([{ type: 'delivery', seat: 1, lines: 4, atMs: 1300 }]);
  expect(games.map(({ world }) => world.get(Incoming).attacks)).toEqual([[], []]);
});

test('garbage enters at the time that the server gives it, whatever the page sends', () => {
  const { round, games, quadAt } = roundOfQuads();
  round.takeMoves(0, { inputs: quadAt(1000), untilMs: 1100 }, 1200);
  round.takeMoves(1, { inputs: [[5000, 'hard-drop', 1]], untilMs: 5100 }, 5200);
  expect(games[1].world.get(Incoming).received).toBe(4);
  expect(games[1].replay().stretches[0].inputs).toMatch(/^1300A\(5\)0a3700B/);
});

test('moves that come twice count once, and a board cannot run ahead of the server', () => {
  const { round, games, quadAt, attacks } = roundOfQuads();
  for (const untilMs of [1100, 1100, 1200]) round.takeMoves(0, { inputs: quadAt(1000), untilMs }, 1200);
  round.takeMoves(1, { inputs: quadAt(5000), untilMs: 60_000 }, 1200);
  expect(attacks()).toHaveLength(1);
  expect(games.map((game) => [game.view().lines, game.view().timeMs])).toEqual([
    [4, 1200],
    [0, 1700],
  ]);
});

test('the moves of a page whose clock has gained wait for the server, and all count', () => {
  const { round, games, quadAt } = roundOfQuads();
  for (const nowMs of [1000, 1100]) round.takeMoves(0, { inputs: quadAt(4000), untilMs: 4100 }, nowMs);
  expect(games[0].view().lines).toBe(0);
  round.hurry(3700);
  expect([games[0].view().lines, games[0].view().timeMs]).toEqual([4, 4100]);
});

test('a race waits for a network that has only gone quiet, and goes to whoever was first', () => {
  const goal = defineRule({ name: 'goal', when: 'lock', then: [{ do: 'win' }] });
  const { pages, own, run } = table({ systems: [...usualMatchMode().systems, goal] });
  pages[0].isOnline = false;
  tap(own(0), 'hard-drop');
  run(500);
  tap(own(1), 'hard-drop');
  run(5000);
  pages[0].isOnline = true;
  run(500);
  expect(pages[1].match.score().winner).toBe(0);
});

test('the own board answers a key before the server has heard of it', () => {
  const { own, log, run } = table({ delayMs: 500 });
  tap(own(0), 'hard-drop');
  run(10);
  expect(own(0).game.view().board).not.toEqual([]);
  expect(log.filter(({ inputs }) => inputs?.length)).toEqual([]);
});

test('a board on a slow clock is played on to the present, and its page follows', () => {
  const { pages, run } = table();
  pages[0].rate = 0.5;
  for (let seconds = 1; seconds <= 30; seconds++) {
    run(1000);
    expect(seconds * 1000 - pages[1].match.round.boards[0].knownMs).toBeLessThan(4500);
  }
  expect(pages[0].match.players[0].forfeited).toBeUndefined();
});

test('a page that keeps silent and then says what it did is believed for one drop, and no more', () => {
  const { round, games } = roundOfQuads();
  const dropAt = (ms: number) => [1, 0].map((value) => [ms, 'hard-drop', value]);
  round.takeMoves(0, { inputs: dropAt(10), untilMs: 14_000 }, 14_000);
  round.takeMoves(0, { inputs: [...dropAt(14_010), ...dropAt(17_000), ...dropAt(19_000)], untilMs: 20_000 }, 20_000);
  expect(games[0].replay().stretches.map(({ inputs }) => inputs)).toEqual(['10A0a', '9000A0a', '']);
});

test('inputs that the game does not take are not passed on, and more than a person can press forfeit', () => {
  const { pages, log, tell, run } = table();
  tell({ type: 'moves', seat: 0, round: 0, inputs: [[0, 'junk', 1]], untilMs: 1 });
  expect(log.findLast(({ type }) => type === 'moves')).toMatchObject({ type: 'moves', inputs: [] });
  for (let ms = 1; ms <= 121; ms++)
    tell({ type: 'moves', seat: 0, round: 0, inputs: Array(1000).fill([ms, 'left', 0]), untilMs: ms + 1 });
  run(500);
  expect(pages[1].match.score().winner).toBe(1);
});

test('the verdict and the next round wait for a player whose connection is down', () => {
  const goal = defineRule({ name: 'goal', when: 'lock', then: [{ do: 'win' }] });
  const { pages, own, tell, run } = table({ wins: 2, systems: [...usualMatchMode().systems, goal] });
  const setOnline = (isOnline: boolean) => {
    pages[0].isOnline = isOnline;
    tell({ type: isOnline ? 'return' : 'drop', seat: 0 });
  };
  setOnline(false);
  for (const seat of [0, 1]) {
    tap(own(seat), 'hard-drop');
    run(4000);
  }
  setOnline(true);
  run(500);
  expect(pages[1].match.score().wins).toEqual([1, 0]);
  setOnline(false);
  run(8000);
  expect(pages[1].match.round.index).toBe(0);
  setOnline(true);
  run(500);
  expect(pages[0].match.round.index).toBe(1);
});

test('what is played during a drop of 14 s all counts, and the garbage of that time comes when it was due', () => {
  const { pages, own, run, log } = table();
  Object.assign(pages[0], { isOnline: false, play: bot(3, 1) });
  pages[1].play = bot(6, 1.5);
  run(14_000);
  const pressed = own(0)
    .game.replay()
    .stretches.flatMap(({ inputs }) => inputs.match(/[A-Z]/g)).length;
  Object.assign(pages[0], { isOnline: true, play: null });
  pages[1].play = null;
  run(1000);
  const ofSeat = (type) => log.filter((event) => event.type === type && event.seat === 0);
  expect(ofSeat('moves').flatMap(({ inputs }) => inputs.filter(([, , value]) => value > 0))).toHaveLength(pressed);
  expect(ofSeat('delivery').length).toBeGreaterThan(0);
  expect(own(0).game.world.get(Incoming).received).toBeGreaterThan(0);
  expect(own(0).game.view().board).toEqual(pages[0].match.round.boards[0].game.view().board);
});

test('after 15 s of silence a player forfeits, and the other two play on', () => {
  const { pages, run, finish } = table({ players: 3, wins: 2 });
  pages[1].isOnline = false;
  run(14_900);
  expect(pages[0].match.players.map(({ forfeited }) => forfeited)).toEqual([undefined, undefined, undefined]);
  run(600);
  expect(pages[0].match.players.map(({ forfeited }) => forfeited)).toEqual([undefined, true, undefined]);
  pages[0].play = (own) => tap(own, 'hard-drop');
  finish();
  expect(pages[0].match.score()).toEqual({ wins: [0, 0, 2], winner: 2 });
  expect(playMatchReplay(pages[2].match.replay()).score()).toEqual({ wins: [0, 0, 2], winner: 2 });
});

test('the last who has not forfeited wins the match at once', () => {
  const { pages, tell, finish } = table({ wins: 3 });
  tell({ type: 'forfeit', seat: 0 });
  finish();
  expect(playMatchReplay(pages[0].match.replay()).score()).toEqual({ wins: [0, 1], winner: 1 });
});

test('a silent page holds up the verdict only until it forfeits', () => {
  const { pages, run } = table();
  pages[0].play = (own) => tap(own, 'hard-drop');
  pages[1].isOnline = false;
  run(14_000);
  expect(pages[0].match.ending).toBeNull();
  run(1500);
  expect([pages[0].match.ending, pages[0].match.score().winner]).toEqual(['over', 0]);
});

test('the first to top out by the boards’ own time loses, whoever is heard of first', () => {
  const { pages, run, finish } = table();
  Object.assign(pages[0], { isOnline: false, play: (own) => tap(own, 'hard-drop') });
  run(500);
  pages[1].play = pages[0].play;
  run(1000);
  pages[0].isOnline = true;
  finish();
  const { games, score } = playMatchReplay(pages[0].match.replay());
  expect([score().winner, games.map((game) => game.view().status)]).toEqual([1, ['lost', 'playing']]);
});

test("a ruleset's own goal wins the round", () => {
  const goal = defineRule({ name: 'goal', when: 'lock', every: 3, then: [{ do: 'win' }] });
  const { pages, finish } = table({ systems: [...usualMatchMode().systems, goal] });
  pages[1].play = (own) => tap(own, 'hard-drop');
  finish();
  expect(playMatchReplay(pages[0].match.replay()).score().winner).toBe(1);
});

test('eight bots play rounds, each page as the server does, and every replay gives the result', () => {
  const { pages, log, finish } = table({ players: 8, wins: 2, delayMs: 200 });
  pages.forEach((page, seat) => (page.play = seat === 5 ? bot(5, 6) : bot(1, 6)));
  finish();
  expect(log.filter(({ type }) => type === 'delivery').length).toBeGreaterThan(5);
  for (const [seat, { match }] of pages.entries()) {
    expect(match.score().winner).toBe(5);
    expect(playMatchReplay(match.replay()).score().winner).toBe(5);
    expect(match.replay().players.findIndex(({ isOwn }) => isOwn)).toBe(seat);
  }
});

test('rules are too heavy by their work alone', () => {
  const verdicts = [100, 900].map((count) => {
    const idlers = Array.from({ length: count }, (_, at) =>
      defineSystem({ name: `idler-${at}`, run: () => undefined }),
    );
    const match = new MatchWorld([{}, {}], 1, usualMatchList());
    match.beginRound(
      [0, 1].map(() => start({ mode: 'versus', strict: false, systems: (list) => [...list, ...idlers] })),
    );
    const round = new HostedRound(
      match,
      [0, 1].map(() => ({ lateMs: 0, inputs: 0 })),
      () => undefined,
    );
    for (const seat of [0, 1]) round.takeMoves(seat, { inputs: [], untilMs: 3000 }, 3000);
    return round.isTooHeavy;
  });
  expect(verdicts).toEqual([false, true]);
});

test('one who leaves in the middle of a round keeps it as far as it had come', () => {
  for (const players of [2, 3]) {
    const { pages, own, run } = table({ players, wins: 2 });
    tap(own(0), 'hard-drop');
    run(2000);
    const [{ match }] = pages;
    match.leave();
    const played = playMatchReplay(match.replay());
    expect([played.score(), match.score().winner]).toEqual([match.score(), players === 2 ? 1 : null]);
    expect([played.games[0].view().board.length > 0, match.replay().players[0].forfeited]).toEqual([true, true]);
  }
});

test('a page whose board differs from the server’s says so', () => {
  const { pages, run, finish } = table();
  run(500);
  pages[0].match.round.boards[1].game.give('hard-drop', 1);
  pages[0].play = (own) => tap(own, 'hard-drop');
  expect(finish).toThrow(/the game differs/);
});

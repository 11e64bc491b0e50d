import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Attacks, AttackSent, defineSystem, findSystem, ItemReceived, ItemSent, playReplay } from '../../src/runtime';
import { checkRulesetFile, rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { findMode } from '../../src/runtime/blocks/options';
import { modeOf, rulesetOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { seatedInTurn } from '../../src/formats/replay/seating';
import { playerEnglish } from '../../src/locales/en/player';
import { namesIn } from '../../src/player/match/match-words';
import { tryScripts, withScript } from '../../src/runtime/lists/script-edits';
import { createMatch, playMatchReplay } from '../../src/runtime/match';
import { giveParcel } from '../../src/runtime/match/board-news';
import { loadScript } from '../../src/runtime/scripts';
import { column, NO_GUARDS, start } from '../support/play';
import { example } from '../support/scripts';

const shipped = (name) => modeOf(shippedRulesets().find((file) => file.name === name));
const viaFile = (data) => JSON.parse(JSON.stringify(data));

/** Sends four lines at a key, or an item at another. */
const sender = (items = [{ item: 'hello' }]) =>
  defineSystem({
    name: 'sender',
    actions: ['send', 'post'],
    emits: [AttackSent, ItemSent],
    onlyOnEvents: true,
    run(_world, { takeInput, emit }) {
      for (let input; (input = takeInput());) {
        if (input.value && input.action === 'send') emit(AttackSent, { lines: 4 });
        if (input.value && input.action === 'post') for (const item of items) emit(ItemSent, item);
      }
    },
  });

function matchOf(players, { added = [sender()], ...options } = {}) {
  const match = createMatch({
    seed: 1,
    players: players.map((player) => ({ handling: NO_GUARDS, ...player })),
    systems: (list) => [...added, ...list],
    ...options,
  });
  const tap = (seat, action) => {
    match.games[seat].press(action);
    match.games[seat].release(action);
    match.advance(5);
  };
  const lose = (seat) => {
    while (match.games[seat].view().status === 'playing' && match.view().status === 'playing') tap(seat, 'hard-drop');
  };
  const of = (field) => match.view().players.map((player) => player[field]);
  const expectSameInReplay = () => {
    const again = playMatchReplay(viaFile(match.replay()), { catalogue: added });
    expect([again.view(), again.score()]).toEqual([match.view(), match.score()]);
  };
  return { match, tap, lose, of, expectSameInReplay };
}

const teams = (letters) => Array.from(letters, (team) => (team === '.' ? {} : { team }));

describe('teams', () => {
  test('attacks pass teammates by, and a team wins together, with those who were out', () => {
    const { match, tap, lose, of, expectSameInReplay } = matchOf(teams('aabb.'), { wins: 2 });
    expect(of('target')).toEqual([2, 2, 4, 4, 0]);
    tap(0, 'send');
    expect(of('pending')).toEqual([0, 0, 4, 0, 0]);
    [0, 2, 4].forEach(lose);
    expect([match.view().status, of('target')[1], of('target')[3]]).toEqual(['playing', 3, 1]);
    expectSameInReplay();
    lose(3);
    expect([match.view(), match.score()]).toMatchObject([
      { winner: 1, winners: [0, 1] },
      { wins: [1, 1, 0, 0, 0], winner: null },
    ]);
    match.nextRound();
    [2, 3, 4].forEach(lose);
    expect(match.score()).toEqual({ wins: [2, 2, 0, 0, 0], winner: 0 });
    expectSameInReplay();
  });

  test('without their system, each plays alone', () => {
    const { of } = matchOf(teams('aabb'), { matchSystems: (list) => list.filter(({ name }) => name !== 'teams') });
    expect(of('target')).toEqual([1, 2, 3, 0]);
  });

  test.each([
    [{ players: teams('aa') }, 'A match needs two sides'],
    [{ players: [{ team: 3 }, {}] }, 'players[0].team must be text'],
    [{ players: [{ handicap: 10 }, {}] }, 'players[0].handicap must be a whole number from 0 to 9'],
    [{ rules: { targetting: 'even' } }, 'Did you mean "targeting"?'],
    [{ systems: (list) => [...list, findSystem('deliver')] }, 'Give it in matchSystems'],
    [{ rules: { targeting: 'all' } }, 'rules.targeting must be one of "next", "random"'],
  ])('%j is refused', (options, message) => {
    expect(() => createMatch(options)).toThrow(message);
  });

  test('a replay whose verdict is not that of its boards is refused', () => {
    const { match, lose } = matchOf([{}, {}], { added: [] });
    lose(0);
    const replay = viaFile(match.replay());
    replay.heard[0].reports.find(({ status }) => status).seat = 1;
    expect(() => playMatchReplay(replay)).toThrow('differs from the one that was recorded');
  });
});

describe('targeting', () => {
  const under = (targeting, players = teams('a.a..')) => matchOf(players, { rules: { targeting } });

  test('even goes round the rivals, and random reaches them all and no teammate', () => {
    const [even, random] = [6, 30].map((attacks, index) => {
      const { tap, of, expectSameInReplay } = under(['even', 'random'][index]);
      for (let count = 0; count < attacks; count++) {
        const [[target], before] = [of('target'), of('pending')];
        tap(0, 'send');
        expect(of('pending')[target]).toBe(before[target] + 4);
      }
      expectSameInReplay();
      return of('pending');
    });
    expect([even, random.map(Boolean)]).toEqual([
      [0, 8, 0, 8, 8],
      [false, true, false, true, true],
    ]);
  });

  test('attacker turns to whoever attacked last, for as long as they are in', () => {
    const { tap, lose, of } = under('attacker');
    tap(4, 'send');
    expect(of('target')[0]).toBe(4);
    lose(4);
    expect(of('target')[0]).toBe(1);
  });

  test('danger finds the highest stack, with the garbage that waits', () => {
    const { match, of } = under('danger', [{}, {}, { board: ['X.........'] }, {}]);
    match.advance(1);
    expect(of('target')).toEqual([2, 2, 3, 2]);
    giveParcel(match.games[3], { lines: 2 });
    match.advance(1);
    expect(of('target')).toEqual([3, 3, 3, 2]);
  });

  test('chosen follows the key and a tap, but never to a teammate', () => {
    const { match, tap, of, expectSameInReplay } = under('chosen');
    const aimAt = (seat) => ([2 + seat, 0].forEach((value) => match.games[0].give('aim-at', value)), match.advance(2));
    const steps = [
      () => tap(0, 'aim'),
      () => tap(0, 'aim'),
      () => tap(0, 'aim'),
      () => aimAt(4),
      () => aimAt(2),
      () => aimAt(99),
    ];
    expect(steps.map((step) => (step(), of('target')[0]))).toEqual([3, 4, 1, 4, 4, 4]);
    expectSameInReplay();
  });
});

test('a handicap weakens what a seat sends, to the line, and strengthens what it gets', () => {
  const { tap, of } = matchOf([{ handicap: 2 }, {}]);
  for (const seat of [0, 0, 0, 1]) tap(seat, 'send');
  expect(of('pending')).toEqual([6, 8]);
});

describe('items', () => {
  const reader = defineSystem({
    name: 'reader',
    state: { got: [] },
    reads: [ItemReceived],
    stats: { got: { label: 'Got', value: (_world, { state }) => JSON.stringify(state.got) } },
    run: (_world, { state, read }) => void state.got.push(...read(ItemReceived)),
  });
  const gotBy = (game) => JSON.parse(game.stats().find(({ name }) => name === 'got').value);

  test('go to the target as they were sent, and its board replays alone', () => {
    const items = [{ item: 'flip', data: { ms: 5000, text: '12A[3]"ä😀\n', list: [null, -1.5] } }, { item: 'bare' }];
    const added = [sender(items), reader];
    const { match, tap, expectSameInReplay } = matchOf(teams('aab'), { added });
    tap(1, 'post');
    const expected = items.map((item) => ({ ...item, from: 1 }));
    expect(match.games.map(gotBy)).toEqual([[], [], expected]);
    expect(gotBy(playReplay(viaFile(match.replay().rounds[0][2]), { catalogue: added }))).toEqual(expected);
    expectSameInReplay();
  });

  test.each([
    [
      [{ item: 'big', data: 'x'.repeat(500) }],
      /"sender" failed: The item "big" has 524 characters as JSON: the limit is 500/,
    ],
    [Array(11).fill({ item: 'many' }), /"sender" failed: A board may send at most 10 items in a second/],
    [[{ item: 'odd', data: { at: new Date(0) } }], /"at" must be plain JSON data/],
    [[{ item: 'odd', data: [NaN] }], /must be plain JSON data; got NaN/],
    [[{ data: 1 }], /An item's name must be text/],
  ])('past the limits, the sender fails (%#)', (items, message) => {
    expect(() => matchOf([{}, {}], { added: [sender(items)] }).tap(0, 'post')).toThrow(message);
  });

  const tricked = (item, options = {}) => {
    const game = start({ mode: shipped('Mischief'), queue: 'O', handling: NO_GUARDS, ...options });
    giveParcel(game, { item: JSON.stringify({ item, data: { ms: 1000 }, from: 1 }) });
    game.advance(1);
    return game;
  };

  test('a flip comes after its warning, ends, and leaves no key stuck', () => {
    const game = tricked('flip');
    const shift = () => (game.press('left'), game.release('left'), game.advance(5), column(game));
    expect([shift(), game.stats().find(({ name }) => name === 'trick').value]).toEqual([3, 1]);
    game.advance(1500);
    expect(shift()).toBe(4);
    game.advance(950);
    game.press('left');
    game.advance(60);
    game.release('left');
    game.advance(1000);
    expect([column(game), shift()]).toEqual([5, 4]);
  });

  test('the queue hides and the stack shakes, each for a while', () => {
    const [hidden, shaken] = [tricked('hide'), tricked('shake', { board: ['.XXXXXXXXX'] })];
    const seen = [1400, 200, 1000].map(
      (ms) => (
        hidden.advance(ms),
        shaken.advance(ms),
        [hidden.view().next.length, shaken.view().board[0].indexOf('.') > 0]
      ),
    );
    expect(seen).toEqual([
      [5, false],
      [0, true],
      [5, true],
    ]);
  });

  test('in Mischief, bots clear item cells and are played all three tricks', () => {
    const match = createMatch({
      mode: 'Mischief',
      seed: 1,
      rules: { itemEvery: 3, itemMs: 500 },
      players: [
        { bot: 4, pace: 3 },
        { bot: 4, pace: 3 },
      ],
    });
    match.advance(25_000);
    const items = match.replay().heard[0].reports.flatMap(({ item }) => (item ? JSON.parse(item).item : []));
    expect(new Set(items)).toEqual(new Set(['flip', 'hide', 'shake']));
  });
});

describe("a match's scripts", () => {
  const source = readFileSync('src/systems/match/king-of-the-hill.ts', 'utf8');

  test('king of the hill has under 60 lines, and as a script plays as the ruleset does', async () => {
    expect(source.trimEnd().split('\n').length).toBeLessThan(60);
    const { default: king } = await loadScript(source);
    const [usual, scripted] = [{ mode: 'king-of-the-hill' }, { matchSystems: (list) => list.with(1, king) }].map(
      (options) => {
        const { match, tap, of, expectSameInReplay } = matchOf([{}, {}, {}], {
          ...options,
          rules: { reignSeconds: 3 },
        });
        const targets = [1, 2].map((seat) => (tap(seat, 'send'), match.advance(2000), of('target')));
        match.advance(5000);
        expectSameInReplay();
        return [targets, of('pending'), match.view().winners, match.games[0].view().timeMs];
      },
    );
    expect(usual).toEqual([
      [
        [1, 2, 1],
        [2, 2, 0],
      ],
      [0, 4, 4],
      [2],
      5000,
    ]);
    expect(scripted).toEqual(usual);
  });

  test("a ruleset carries both lists, and a match's script joins and leaves its own", () => {
    const plain = rulesetOf(findMode('versus'));
    const file = withScript(plain, 'mine', example('bounty'));
    tryScripts(file);
    expect([file.systems, file.matchSystems.map(({ name }) => name).slice(0, 4)]).toEqual([
      plain.systems,
      ['teams', 'target', 'bounty', 'handicap'],
    ]);
    const { tap, of, expectSameInReplay } = matchOf([{}, {}], {
      mode: viaFile(rulesetData(file)),
    });
    tap(0, 'send');
    expect(of('pending')).toEqual([0, 6]);
    expectSameInReplay();
    expect(withScript(file, 'mine', null)).toEqual(plain);
    expect(() => checkRulesetFile({ ...rulesetData(file), systems: [{ name: 'bounty' }] })).toThrow(
      'without ofMatch; got "bounty"',
    );
  });

  test.each(['teams', 'target', 'handicap', 'deliver', 'pass-items', 'decide-round', 'decide-match'])(
    'a copy of %s plays the same',
    async (name) => {
      const { default: copy } = await loadScript(readFileSync(`src/systems/match/${name}.ts`, 'utf8'));
      const [usual, scripted] = [(own) => own, () => copy].map((choose) => {
        const { match, tap, lose } = matchOf([{ team: 'a', handicap: 1 }, { team: 'a' }, {}, {}], {
          rules: { targeting: 'random' },
          matchSystems: (list) => list.map((system) => (system.name === name ? choose(system) : system)),
        });
        for (const seat of [0, 1, 2, 3, 0]) ['send', 'post'].forEach((action) => tap(seat, action));
        [2, 3].forEach(lose);
        return [match.view(), match.score(), match.world.get(Attacks)];
      });
      expect(scripted).toEqual(usual);
    },
  );
});

test('a bot keeps its number when the teams are seated in turn', () => {
  const lobby = [{ name: 'Ada', team: 'A' }, ...[...'ABB'].map((team, id) => ({ bot: 3, team, id }))];
  const seated = seatedInTurn(lobby);
  const names = namesIn(playerEnglish, seated);
  expect(lobby.map((player) => names[seated.indexOf(player)])).toEqual(namesIn(playerEnglish, lobby));
});

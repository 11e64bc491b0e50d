import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TARGETINGS } from '../../src/geometry/tables/match-limits';
import { sidesOf } from '../../src/formats/replay/seating';
import { MATCH_SYSTEMS } from '../../src/modes/match/match';
import { playReplay } from '../../src/runtime';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { playMatchReplay } from '../../src/runtime/match';
import { loadScript } from '../../src/runtime/scripts';
import { tap } from '../support/members';
import { triesOf } from '../support/long-run';
import { bot, table } from '../support/table';

const mode = modeOf(shippedRulesets().find(({ name }) => name === 'Mischief'));
const { default: king } = await loadScript(readFileSync('src/systems/match/king-of-the-hill.ts', 'utf8'));

const seat = fc.record(
  { team: fc.constantFrom('A', 'B', 'C'), handicap: fc.integer({ min: 1, max: 3 }), bot: fc.constant(3) },
  { requiredKeys: [] },
);
const anyTable = fc.record({
  seed: fc.nat(),
  players: fc
    .array(seat, { minLength: 2, maxLength: 6 })
    .filter((seats) => sidesOf(seats).length > 1 && seats.some(({ bot }) => !bot)),
  targeting: fc.constantFrom(...TARGETINGS, 'king'),
  delays: fc.array(fc.integer({ min: 0, max: 600 }), { minLength: 6, maxLength: 6 }),
  /** In each second: whose network is down, or who picks a target. */
  mishaps: fc.array(fc.record({ seat: fc.nat(5), quietMs: fc.constantFrom(0, 0, 0, 300, 2500) }), {
    minLength: 12,
    maxLength: 12,
  }),
});

test('with any teams, targets and items, under lag and drops, the server, every page and the replays agree', () => {
  const seen = { items: 0, attacks: 0, teamWins: 0, picks: 0 };
  const property = fc.property(anyTable, ({ seed, players, targeting, delays, mishaps }) => {
    const own =
      targeting === 'king'
        ? { matchSystems: MATCH_SYSTEMS.with(1, king), rules: { reignSeconds: 6 } }
        : { rules: { targeting } };
    const { server, pages, log, run, finish, tell } = table({
      seed,
      players,
      mode,
      ...own,
      rules: { ...own.rules, itemEvery: 2, itemMs: 500, warningMs: 200 },
    });
    pages.forEach((page, index) => Object.assign(page, { delayMs: delays[index], play: bot(5, 5) }));
    for (const { seat: any, quietMs } of mishaps) {
      const [index, page] = [any % pages.length, pages[any % pages.length]];
      if (page.match.round.own) tap(page.match.round.own, 'aim');
      page.isOnline = quietMs === 0;
      if (quietMs > 1000) tell({ type: 'drop', seat: index });
      run(quietMs);
      page.isOnline = true;
      page.match.round.own?.sendAgain();
      tell({ type: 'return', seat: index });
      run(1000);
    }
    // All but one side then throw the round away.
    const [kept] = sidesOf(players);
    pages.forEach((page, index) => !kept.includes(index) && (page.play = (board) => tap(board, 'hard-drop')));
    run(1000);
    for (const index of players.keys())
      if (players[index].bot && !kept.includes(index)) tell({ type: 'forfeit', seat: index });
    finish();

    const { state } = server;
    const verdictOf = (match) => [
      match.score(),
      match.view().winners,
      match.view().players.map(({ target }) => target),
    ];
    expect(state.isOver).toBe(true);
    for (const { match } of pages)
      expect([
        verdictOf(match.state),
        match.state.seatViews().map(({ stats }) => stats.map(({ value }) => value)),
      ]).toEqual([verdictOf(state), state.seatViews().map(({ stats }) => stats.map(({ value }) => value))]);
    const replays = pages.map(({ match }) => JSON.parse(JSON.stringify(match.replay())));
    for (const { rounds, heard } of replays) expect([rounds, heard]).toEqual([replays[0].rounds, replays[0].heard]);
    expect(verdictOf(playMatchReplay(replays[0]))).toEqual(verdictOf(state));
    const [[alone]] = replays[0].rounds;
    expect(playReplay(alone).view()).toMatchObject(alone.result);

    const items = log.filter(({ type, item }) => type === 'delivery' && item);
    for (const { seat: to, item } of items)
      expect(sidesOf(players).find((side) => side.includes(to))).not.toContain(JSON.parse(item).from);
    seen.items += items.length;
    seen.attacks += log.filter(({ type, lines }) => type === 'delivery' && lines).length;
    seen.teamWins += Number(state.view().winners.length > 1);
    seen.picks += log.filter(({ reports }) => reports?.some(({ pick }) => pick)).length;
  });
  fc.assert(property, { seed: 3, numRuns: triesOf(14), endOnFailure: true });
  expect(Object.keys(seen).filter((name) => seen[name] === 0)).toEqual([]);
});

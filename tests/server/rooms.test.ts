import { Client } from 'colyseus.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { usualMatchMode } from '../../src/runtime/blocks/options';
import { rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { playMatchReplay } from '../../src/runtime/match';
import { join, tap, until } from '../support/members';
import { startNetwork } from '../support/network';
import { topOut } from '../support/rooms';
import { call, newAddress, startServers, type Servers } from '../support/servers';

let servers: Servers;
const cleanUps = [];
beforeAll(async () => void (servers = await startServers()), 60_000);
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) cleanUp();
  await servers.stop();
});

/** A member with an address of their own. The one who makes a room comes by one process, and the others by the other. */
async function enter(room: string, name: string, more = {}) {
  const network = await startNetwork(room === 'new' ? servers.first : servers.second);
  cleanUps.push(network.close);
  const member = await join(network.site, room, name, more);
  cleanUps.push(() => member.leave());
  return Object.assign(member, { network });
}

const rules = (mode: unknown = 'versus', wins = 1) => ({ type: 'rules', mode, attackTable: 'classic', wins });

async function roomOf(count: number, chosen = rules()) {
  const members = [await enter('new', 'Ada')];
  members[0].send(chosen);
  await until(() => members[0].lobby.rules.attackTable !== 'charging' || members[0].lobby.rules.wins === 1);
  while (members.length < count) members.push(await enter(members[0].lobby.code, `P${members.length}`));
  return members;
}

async function begin(members) {
  const earlier = members[0].match;
  for (const member of members) member.ready();
  await until(() => members.every((member) => member.match !== earlier && member.roundMs() > 0));
}

const ended = (members) => until(() => members.every(({ match }) => match.ending));

describe.concurrent('rooms', () => {
  test('two play against two bots, in seats that only they and the host can change', async () => {
    const [ada, bea] = await roomOf(2, { ...rules(), targeting: 'even' });
    for (const team of ['B', 'B', 'C']) ada.send({ type: 'seat', seating: { bot: 6, team } });
    await until(() => bea.lobby.members.length === 5);
    ada.send({ type: 'seat', id: ada.lobby.members[4].id, seating: null });
    ada.send({ type: 'seat', id: ada.you, seating: { team: 'A' } });
    bea.send({ type: 'seat', id: bea.you, seating: { team: 'A', handicap: 2, bot: 9 } });
    bea.send({ type: 'seat', id: ada.you, seating: { team: 'B' } });
    await until(() => bea.errors.length > 0 && bea.lobby.members.map(({ team }) => team).join('') === 'AABB');
    await begin([ada, bea]);
    await until(() =>
      ada.match.round.boards
        .filter((_, seat) => seat % 2)
        .every((board) => (board.play(), board.game.view().board.length > 0)),
    );
    await Promise.all([ada, bea].map(topOut));
    await ended([ada, bea]);
    const played = playMatchReplay(bea.match.replay());
    expect([bea.errors, played.view().winners, played.score()]).toEqual([['notHost'], [1, 3], ada.match.score()]);
    expect(bea.match.replay().players.slice(1, 3)).toEqual([
      { bot: 6, team: 'B' },
      { name: 'P1', team: 'A', handicap: 2, isOwn: true },
    ]);
  });

  test('one alone plays seven bots, an eighth is refused, and they do not play on alone', async () => {
    const [ada] = await roomOf(1);
    for (let count = 0; count < 8; count++) ada.send({ type: 'seat', seating: { bot: 1 } });
    await begin([ada]);
    expect([ada.errors, ada.match.players.length]).toEqual([['seatsTaken'], 8]);
    ada.send({ type: 'forfeit' });
    await ended([ada]);
    expect(ada.match.ending).toBe('deserted');
  });

  test('two play by a code while a third watches, all agree, and a rematch follows', async () => {
    const [ada, bea, watcher] = await roomOf(3);
    expect(ada.lobby.code).toMatch(/^[A-Z\d]{5}$/);
    watcher.send({ type: 'role', plays: false });
    await begin([ada, bea]);
    await topOut(ada);
    await ended([ada, bea, watcher]);
    expect([ada, bea, watcher].map(({ match }) => match.score())).toEqual(Array(3).fill({ wins: [0, 1], winner: 1 }));
    expect(playMatchReplay(bea.match.replay()).score().winner).toBe(1);
    expect(watcher.match.replay()).toEqual({ ...ada.match.replay(), players: [{ name: 'Ada' }, { name: 'P1' }] });

    await begin([bea, ada]);
    const late = await enter(ada.lobby.code, 'Ada');
    await topOut(bea);
    await ended([ada, late]);
    expect([late.match.seat, late.match.score().winner, late.lobby.members[3].name]).toEqual([-1, 0, 'Ada 2']);
  });

  test('eight play, a ninth watches, and the host can start without those who are not ready', async () => {
    const members = await roomOf(9);
    expect(members[8].lobby.members.map(({ plays }) => plays)).toEqual([...Array(8).fill(true), false]);
    members[8].send({ type: 'role', plays: true });
    members[1].send({ type: 'start' });
    members[1].send(rules());
    await until(() => members[8].errors.length + members[1].errors.length === 3);
    expect([members[8].errors, members[1].errors]).toEqual([['seatsTaken'], ['notHost', 'notHost']]);
    for (const member of members.slice(1, 4)) member.ready();
    await until(() => members[0].lobby.members.filter(({ isReady }) => isReady).length === 3);
    members[0].send({ type: 'start' });
    await until(() => members[0].match);
    expect(members[0].match.players.map(({ name }) => name)).toEqual(['P1', 'P2', 'P3']);
  });

  test("the host's own ruleset is played, and a bad one is refused with its cause", async () => {
    const goal = { name: 'goal', params: {}, rule: { when: 'lock', every: 2, then: [{ do: 'win' }] } };
    const base = rulesetOf(usualMatchMode());
    const ruleset = rulesetData({
      ...base,
      name: 'Two drops',
      well: { ...base.well, width: 6 },
      systems: [...base.systems, goal],
    });
    const [ada, bea] = await roomOf(2, rules(ruleset));
    expect(bea.lobby.rules).toMatchObject({ mode: 'tuned:Two drops', attackTable: null });
    ada.send(rules({ ...ruleset, systems: [{ name: 'nothing' }] }));
    await begin([ada, bea]);
    await topOut(bea);
    await ended([ada, bea]);
    expect([ada.match.score().winner, ada.match.replay().rounds[0][0].well.width, ada.errors]).toEqual([
      1,
      6,
      ['badRules'],
    ]);
  });

  test('a drop loses no move, a reload finds the board, and the old tab is told', async () => {
    const [ada, bea] = await roomOf(2);
    await begin([ada, bea]);
    bea.network.isDown = true;
    bea.network.cut();
    tap(bea.match.round.own, 'hard-drop');
    await until(() => !ada.lobby.members[1].isHere && !bea.isConnected);
    bea.network.isDown = false;
    const seen = () => (ada.match.round.boards[1].play(), ada.match.round.boards[1].game.view().board);
    await until(() => seen().length > 0);

    const again = await enter(ada.lobby.code, 'P1', { token: bea.token });
    await until(() => again.match?.round && bea.closedBy);
    expect([again.match.round.own.game.view().board, bea.closedBy.cause.code]).toEqual([seen(), 'elsewhere']);
    await topOut(again);
    await ended([ada, again]);
    expect(ada.match.players.some(({ forfeited }) => forfeited)).toBe(false);
  });

  test('one who stays away forfeits, the next becomes the host, and the replay waits for them', async () => {
    const [ada, bea] = await roomOf(2, rules('versus', 3));
    await begin([ada, bea]);
    ada.network.isDown = true;
    ada.network.cut();
    await until(() => bea.match.ending && bea.lobby.members.length === 1);
    expect([bea.match.score().winner, bea.lobby.members[0].id]).toEqual([1, bea.you]);
    ada.network.isDown = false;
    await ended([ada]);
    expect(ada.match.replay().players).toEqual([{ name: 'Ada', forfeited: true, isOwn: true }, { name: 'P1' }]);
  });

  test('one who leaves forfeits at once, and a room that is empty closes', async () => {
    const [ada, bea] = await roomOf(2);
    await begin([ada, bea]);
    bea.leave();
    await ended([ada]);
    expect(ada.match.score().winner).toBe(0);
    ada.leave();
    // A seat that is asked for keeps a room open for a while, so only once.
    await new Promise((resolve) => setTimeout(resolve, 8000));
    await expect(enter(ada.lobby.code, 'Late')).rejects.toThrow(/no room with this code/);
  });

  test('a quick match pairs whoever is waiting, and nobody who has gone', async () => {
    const [ada, bea] = [await enter('quick', 'Ada'), await enter('quick', 'Bea')];
    await begin([ada, bea]);
    const cyd = await enter('quick', 'Cyd');
    expect([bea, cyd].map(({ lobby }) => lobby.code === ada.lobby.code)).toEqual([true, false]);

    // Cyd is ready, and then answers no more.
    cyd.ready();
    await until(() => cyd.lobby.members[0].isReady);
    const dee = await enter('quick', 'Dee');
    dee.ready();
    await until(() => dee.match ?? dee.lobby.members[1].isReady);
    cyd.network.isDown = true;
    cyd.network.cut();
    await until(() => dee.match ?? dee.lobby.members.length === 1);
    expect(dee.match).toBeNull();
  });

  test('a room waits for its only member, who is still its host when friends have come meanwhile', async () => {
    const [ada] = await roomOf(1);
    ada.network.isDown = true;
    ada.network.cut();
    await new Promise((resolve) => setTimeout(resolve, 20_000));
    const friends = [await enter(ada.lobby.code, 'Bea'), await enter(ada.lobby.code, 'Cyd')];
    await begin(friends);
    ada.network.isDown = false;
    await until(() => ada.match);
    expect([ada.lobby.members[0].id, ada.lobby.rules.wins, ada.match.seat]).toEqual([ada.you, 1, -1]);
  });

  test('a new tab takes the seat of one that was closed, and of none that is open', async () => {
    const [ada, bea] = await roomOf(2);
    await begin([ada, bea]);
    const earlierTokens = [ada.token, bea.token];
    expect((await enter(ada.lobby.code, 'P1', { earlierTokens })).match.seat).toBe(-1);
    bea.network.isDown = true;
    bea.network.cut();
    await until(() => !ada.lobby.members[1].isHere);
    const again = await enter(ada.lobby.code, 'P1', { earlierTokens });
    expect([again.match.seat, again.token]).toEqual([1, bea.token]);
  });

  test('a page of another release is told to reload, whatever it sends', async () => {
    await expect(enter('new', 'Old', { release: 'older' })).rejects.toThrow(/another release of Cellfall. Reload/);
    expect((await call(servers.first, 'api/rooms', { release: 'newer', hello: 1 })).code).toBe('otherRelease');
  });

  test('an address has ten rooms, however many it asks for at once', async () => {
    const [address, { release }] = [newAddress(), await call(servers.first, 'host.json')];
    const request = { release, room: 'new', name: 'Ada', token: 'a-token-of-ada' };
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => call(servers.first, 'api/rooms', request, address)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(201), 429, 429]);
    expect((await call(servers.second, 'api/rooms', request, address)).error).toMatch(/the limit is 10/);
  });

  test('bad messages are refused, a flood is cut off, and the room goes on', async () => {
    const [ada, bea] = await roomOf(2);
    const moves = (inputs) => ({ type: 'moves', round: 0, inputs, untilMs: 1 });
    for (const message of [
      { type: 'win' },
      moves([[0, 'take-garbage', 5]]),
      moves([[-1, 'left', 1]]),
      { type: 'ready', isReady: true, handling: { dasMs: -1 } },
    ])
      bea.send(message);
    await until(() => bea.errors.length === 4);
    expect(new Set(bea.errors)).toEqual(new Set(['malformed']));
    expect(() => bea.send(rules('x'.repeat(70_000)))).toThrow(/64 kB/);
    for (let count = 0; count < 20; count++) bea.send(rules('x'.repeat(60_000)));
    await until(() => bea.closedBy);
    expect([bea.errors.at(-1), bea.closedBy.cause.code, ada.isConnected]).toEqual(['tooOften', 'flooding', true]);
  });

  test.each([
    ['too large', new Uint8Array(65_000).fill(17), 1009],
    ['of another kind', Uint8Array.of(13, 0xa1, 0x61), 1008],
  ])('a frame that is %s closes its connection', async (_, frame, code) => {
    const { release } = await call(servers.first, 'host.json');
    const seat = await call(servers.first, 'api/rooms', { release, room: 'new', name: 'Ada', token: 'a-token-of-ada' });
    const room = await new Client(servers.first).consumeSeatReservation(seat);
    room.onMessage('*', () => undefined);
    room.connection.send(frame);
    expect(await new Promise((resolve) => room.onLeave(resolve))).toBe(code);
  });
});

test('none of that was a fault', () => expect(servers.log()).toBe(''));

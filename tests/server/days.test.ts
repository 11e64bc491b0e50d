import { afterAll, beforeAll, expect, test } from 'vitest';
import { namesOn, postOf, quickGame } from '../support/posts';
import { call, startServers, type Servers } from '../support/servers';

let servers: Servers;
beforeAll(async () => void (servers = await startServers({ hasClock: true })), 60_000);
afterAll(() => servers.stop());

const send = (body: object) => call(servers.second, 'api/scores', body);

test('a game that was dealt on Sunday is of that week, whenever it is posted', async () => {
  servers.setTime('2027-01-03T23:50Z');
  const body = await postOf(servers, 'Sunday');
  servers.setTime('2027-01-09T12:00Z');
  expect(await send(body)).toMatchObject({ status: 201, weekRank: 1 });
  expect(await namesOn(servers, 'marathon?period=week&date=2027-01-03')).toEqual(['Sunday']);
  expect(await call(servers.first, 'api/boards/marathon?period=week')).toMatchObject({
    today: '2027-01-09',
    entries: [],
  });
});

test('a day’s board takes a game that crosses midnight, and closes an hour after', async () => {
  servers.setTime('2027-01-12T23:50Z');
  const [first, spare] = [
    await call(servers.first, 'api/games', { mode: 'daily' }),
    await call(servers.first, 'api/games', { mode: 'daily' }),
  ];
  expect([first.mode, first.day, Math.ceil(first.dayLeftMs / 300_000)]).toEqual(['ultra', '2027-01-12', 2]);
  servers.setTime('2027-01-13T00:50Z');
  expect((await send({ ticket: first.ticket, name: 'Owl', replay: quickGame(first) })).status).toBe(201);
  servers.setTime('2027-01-13T01:01Z');
  expect((await send({ ticket: spare.ticket, name: 'Late', replay: quickGame(spare, 5) })).code).toBe('dayOver');
  expect([await namesOn(servers, 'daily?date=2027-01-12'), await namesOn(servers, 'daily')]).toEqual([['Owl'], []]);
});

test('spare tickets come in one request, all or none', async () => {
  const spares = await call(servers.first, 'api/spares', { modes: ['sprint', 'ultra'] });
  expect([spares[0].mode, spares[1].mode]).toEqual(['sprint', 'ultra']);
  expect((await call(servers.first, 'api/spares', { modes: ['sprint', 'zen'] })).code).toBe('noSuchBoard');
});

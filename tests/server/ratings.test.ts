import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/boards/database';
import { rateMatch } from '../../src/server/boards/ratings';
import { rivalAmong } from '../../src/server/rooms/pairing';
import { join, until } from '../support/members';
import { call, startServers, type Servers } from '../support/servers';

let servers: Servers;
beforeAll(async () => void (servers = await startServers()), 60_000);
afterAll(() => servers.stop());

async function queue(
  name: string,
  site = servers.first,
  secrets: string[] | null = [`the secret of ${name}`],
  more = {},
) {
  const member = await join(site, 'quick', name, { ...(secrets && { signed: { name, secrets } }), ...more });
  onTestFinished(() => member.leave());
  return member;
}

async function begin(members) {
  await until(() => members.every(({ lobby }) => lobby.members.length === 2));
  for (const member of members) member.ready();
  await until(() => members.every(({ match }) => match?.round));
}

const ladder = async () =>
  (await call(servers.second, 'api/ladder')).entries.map(({ name, rating, matches }) => [name, rating, matches]);

test('the closest rating is met first, and a far one only after a wait', () => {
  const waiting = [1100, 960, 1500].map((rating, member) => ({ member, rating, sinceMs: member }));
  const rivalOf = (rating: number, nowMs: number) =>
    rivalAmong(waiting, { member: 9, rating, sinceMs: nowMs }, nowMs)?.rating;
  expect([rivalOf(1000, 10), rivalOf(1900, 10), rivalOf(1900, 6000)]).toEqual([960, undefined, 1500]);
  expect(waiting.map((seeker) => rivalAmong(waiting, seeker, 60_000)?.member)).toEqual([undefined, 0, 0]);
});

test('leaving is a loss, a match counts once, and two who wait apart are brought together', async () => {
  const [ada, bea] = [await queue('Ada'), await queue('Bea', servers.second)];
  await begin([ada, bea]);
  bea.leave();
  await until(() => ada.lobby.rated);
  const { rated } = ada.lobby;
  expect(rated.players).toEqual([
    { name: 'Ada', rating: 1105, change: 105 },
    { name: 'Bea', rating: 895, change: -105 },
  ]);

  const db = await openDatabase({ dataFolder: servers.folder, databaseUrl: servers.env.DATABASE_URL });
  const players = ['Ada', 'Bea'].map((name) => ({ key: `N${name.toLowerCase()}`, name, rating: 0 }));
  expect(await rateMatch(db, rated.id, players, 0).finally(() => db.destroy())).toEqual(rated);
  expect(await ladder()).toEqual([
    ['Ada', 1105, 1],
    ['Bea', 895, 1],
  ]);
  await expect(queue('ADA')).rejects.toThrow(/someone else’s/);

  // A wait of over a second makes them a pair at once, which a busy machine may do by itself.
  const [high, low] = [await queue('Ada'), await queue('Bea', servers.second)];
  await until(() => low.lobby.hasRival || low.lobby.code === high.lobby.code);
  if (low.lobby.hasRival)
    expect((await queue('Bea', servers.second, undefined, { token: low.token })).lobby.code).toBe(high.lobby.code);
});

test('a match counts as nothing if a name is not proved, is both players’, or the server stops it', async () => {
  await servers.kill('SIGKILL');
  await servers.restart();
  const before = await ladder();
  for (const [name, secrets] of [
    ['Ada', null],
    ['Cy', undefined],
  ] as const) {
    const pair = [await queue('Cy'), await queue(name, servers.second, secrets)];
    await begin(pair);
    pair[1].leave();
    await until(() => pair[0].match.ending);
  }
  const pair = [await queue('Cy'), await queue('Di')];
  await begin(pair);
  await servers.kill('SIGTERM');
  await servers.restart();
  expect([pair[0].match.ending, await ladder()]).toEqual(['closing', before]);
});

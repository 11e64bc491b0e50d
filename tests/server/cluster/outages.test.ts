// Each test has a PostgreSQL and a Redis of its own to take away. No server is ever restarted to get well.
import { setTimeout } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { startDatabases } from '../../../scripts/start-databases.js';
import { join, until } from '../../support/members';
import { namesOn, post, postOf } from '../../support/posts';
import { pairInPlay, topOut } from '../../support/rooms';
import { call, newAddress, startServers } from '../../support/servers';

async function startCluster(onTestFinished) {
  const { postgres, redis, stop } = await startDatabases();
  onTestFinished(stop);
  const servers = await startServers({ DATABASE_URL: `${postgres.url}/postgres`, REDIS_URL: redis.url });
  onTestFinished(servers.stop);
  const sites = [servers.first, servers.second];
  const healths = () => Promise.all(sites.map(async (site) => (await call(site, 'api/health')).status));
  const enter = async (site: string, room: string) => {
    const member = await join(site, room, 'Cyd');
    onTestFinished(() => member.leave());
    return member;
  };
  const isWell = () => until(async () => String(await healths()) === 'ok,ok');
  return { postgres, redis, servers, sites, healths, enter, isWell };
}

async function connect(url: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return client;
}

describe.concurrent('an outage', () => {
  test('PostgreSQL is restarted under a post, which can then be sent again', async ({ onTestFinished }) => {
    const { postgres, servers, healths, enter, isWell } = await startCluster(onTestFinished);
    const body = await postOf(servers, 'Ada');
    const blocker = await connect(servers.env.DATABASE_URL);
    await blocker.query('begin; lock table entries');
    const posting = call(servers.second, 'api/scores', body);
    await until(async () => (await blocker.query('select 1 from pg_locks where not granted')).rowCount);
    await postgres.stop('SIGQUIT');
    expect([(await posting).code, await healths()]).toEqual(['fault', [500, 500]]);
    expect((await call(servers.second, 'api/games', { mode: 'sprint' })).status).toBe(500);
    await enter(servers.second, 'new');

    await postgres.start();
    await isWell();
    expect((await call(servers.second, 'api/scores', body)).status).toBe(201);
    expect(await namesOn(servers)).toEqual(['Ada']);
  });

  test('PostgreSQL is read-only for a while', async ({ onTestFinished }) => {
    const { servers, healths, isWell } = await startCluster(onTestFinished);
    const admin = await connect(servers.env.DATABASE_URL);
    await admin.query('alter database postgres set default_transaction_read_only = on');
    await admin.query(
      "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = 'postgres' and pid <> pg_backend_pid()",
    );
    expect([await healths(), await namesOn(servers)]).toEqual([[500, 500], []]);
    await admin.query('alter database postgres reset default_transaction_read_only');
    await admin.end();
    await isWell();
    expect((await post(servers, 'Ada')).status).toBe(201);
  });

  test('Redis is gone for 15 s and comes back empty, while a match goes on', async ({ onTestFinished }) => {
    const { redis, servers, sites, healths, enter, isWell } = await startCluster(onTestFinished);
    const [ada, bea] = await pairInPlay(sites, onTestFinished);
    const waiting = await enter(servers.first, 'quick');
    await redis.stop('SIGKILL');
    await expect(enter(servers.first, 'new')).rejects.toThrow(/Try again in a moment/);
    expect([await healths(), (await post(servers, 'Ada')).status]).toEqual([[500, 500], 201]);
    await topOut(ada);
    await setTimeout(15_000);
    expect(bea.match.score().wins).toEqual([0, 1]);

    await redis.start();
    await isWell();
    expect((await enter(servers.second, ada.lobby.code)).lobby.members).toHaveLength(3);
    for (const site of sites) await enter(site, 'new');
    const client = new Redis(redis.url);
    await until(async () => (await client.hlen('roomcaches')) === 4);
    expect((await enter(servers.second, 'quick')).lobby.code).toBe(waiting.lobby.code);
    await client.flushall().finally(() => client.disconnect());
    expect((await enter(servers.second, ada.lobby.code)).lobby.members).toHaveLength(4);
    expect(servers.log().match(/Redis: The connection is lost/g)).toHaveLength(2);
  });

  test('a process with a waiting quick room is killed', async ({ onTestFinished }) => {
    const { servers, enter } = await startCluster(onTestFinished);
    const lost = await enter(servers.first, 'quick');
    servers.all[0].child.kill('SIGKILL');
    await servers.all[0].exited;
    const [ada, bea] = [await enter(servers.second, 'quick'), await enter(servers.second, 'quick')];
    expect([ada, lost].map(({ lobby }) => lobby.code === bea.lobby.code)).toEqual([true, false]);
    await expect(enter(servers.second, lost.lobby.code)).rejects.toThrow(/no room with this code/);

    await servers.kill('SIGKILL');
    await servers.restart();
    expect((await enter(servers.first, 'quick')).lobby.members).toHaveLength(1);
  });

  test('limits count across the processes, and in each while Redis is gone', async ({ onTestFinished }) => {
    const { redis, sites } = await startCluster(onTestFinished);
    const lastOf = async (count: number, among: string[], address = newAddress()) => {
      const statuses = [];
      for (let at = 0; at < count; at++)
        statuses.push((await call(among[at % among.length], 'api/scores', {}, address)).status);
      return statuses.slice(-2);
    };
    expect(await lastOf(31, sites)).toEqual([400, 429]);
    await redis.stop('SIGKILL');
    expect(await lastOf(31, sites.slice(1))).toEqual([400, 429]);
  });
});

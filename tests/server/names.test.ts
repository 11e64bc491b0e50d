import { copyFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { Kysely, Migrator, PostgresDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ownerOf, signPost } from '../../src/formats/online/name-proof';
import { playReplay } from '../../src/runtime';
import { MIGRATIONS } from '../../src/server/boards/migrations';
import { foldName } from '../../src/server/boards/names';

import { join } from '../support/members';
import { namesOn, post, postOf } from '../support/posts';
import { call, freshDatabases, IS_CLUSTER, newFolder, startServers, type Servers } from '../support/servers';

let servers: Servers;
beforeAll(async () => void (servers = await startServers()), 60_000);
afterAll(() => servers.stop());

const secretOf = (name: string) => ({ secrets: [`the secret of ${name}`] });

async function signed(at: Servers, name: string, secrets: string[]) {
  const body = await postOf(at, name);
  return { ...body, proofs: signPost(body, secrets) };
}
const send = (at: Servers, body: object) => call(at.second, 'api/scores', body);

test('capitals, spacing and width make no other name, and an accent does', () => {
  for (const names of [
    'Strauß STRAUSS STRAUẞ',
    'Işık IŞIK',
    'İpek ipek IPEK',
    'Νίκος ΝΙΚΟΣ',
    'Bo\u00a0Li BoLi ｂｏ\u200bli',
  ])
    expect([names, new Set(names.split(' ').map(foldName)).size]).toEqual([names, 1]);
  expect(foldName('Väinö')).not.toBe(foldName('Vaino'));
});

test('of many who take one name at once, in any spelling, one gets it', async () => {
  const answers = await Promise.all(
    ['Bo Li', 'BoLi', 'BOLI', 'b o l i'].map((name) => post(servers, name, secretOf(name))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 403, 403, 403]);
});

test('a signature proves a name as its secret does, and is of no use for any other post', async () => {
  const { secrets } = secretOf('Ada');
  const first = await signed(servers, 'Ada', secrets);
  expect((await send(servers, first)).status).toBe(201);
  expect((await post(servers, 'Ada', { secrets })).status).toBe(201);
  expect((await send(servers, await signed(servers, 'ada', ['another secret', ...secrets]))).status).toBe(201);
  const { entries } = await call(servers.first, 'api/boards/marathon');
  expect(entries.find(({ name }) => foldName(name) === 'ada').owner).toBe(ownerOf(secrets[0]));

  const { proofs } = first;
  expect((await post(servers, 'Ada', { proofs })).code).toBe('badProof');
  const pieces = Object.values(proofs[0]).flatMap((text) => [text.slice(0, 64), text.slice(-64)]);
  expect((await post(servers, 'Ada', { secrets: pieces })).code).toBe('nameTaken');
  const own = await signed(servers, 'Ada', secrets);
  for (const change of [
    { name: 'Eve' },
    { replay: { ...own.replay, player: 'Eve' } },
    { proofs: [{ ...proofs[0], owner: 'f'.repeat(64) }] },
  ])
    expect((await send(servers, { ...own, ...change })).code).toBe('badProof');
});

test('a host frees a name whose secret is lost, and bans one from the boards and the rooms', async () => {
  await post(servers, 'Cyd', secretOf('Cyd'));
  expect(servers.run('free', 'CYD').stdout).toMatch(/is free/);
  expect(await namesOn(servers)).toContain('Cyd');
  expect((await post(servers, 'Cyd', secretOf('the new Cyd'))).status).toBe(201);
  expect((await post(servers, 'Cyd', secretOf('Cyd'))).code).toBe('nameTaken');

  expect(servers.run('ban', 'c y d').stdout).toBe('Banned that name, and removed its 2 entries.\n');
  expect(await namesOn(servers)).not.toContain('Cyd');
  expect((await post(servers, 'Cyd', secretOf('the new Cyd'))).code).toBe('banned');
  await expect(join(servers.first, 'new', 'CYD')).rejects.toThrow(/not allowed on this server/);
  servers.run('free', 'Cyd');
  expect((await post(servers, 'Cyd')).status).toBe(201);
  expect(servers.run('free', 'Nobody')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/neither owned nor banned/),
  });
  expect(servers.run('ban', ' ')).toMatchObject({ status: 1, stderr: expect.stringMatching(/from 1 to 16/) });
});

/** Each of its names but Guest was posted with its own secret. */
const RELEASED_NAMES = ['Ada', 'Bo Li', 'BoLi', 'Guest', 'STRAUSS', 'Strauß'];

function releasedFolder() {
  const folder = newFolder();
  copyFileSync('tests/fixtures/release-865ce90/server.db', joinPath(folder, 'cellfall.db'));
  return folder;
}

/** The same rows, in the tables that the release made in PostgreSQL. */
async function copyAsReleased(folder: string, connectionString: string) {
  const [from, db] = [
    new Sqlite(joinPath(folder, 'cellfall.db')),
    new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString }) }) }),
  ];
  await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo('001-shared-boards');
  for (const table of ['tickets', 'dailies', 'names', 'replays', 'entries'])
    await db
      .insertInto(table)
      .values(from.prepare(`select * from ${table}`).all())
      .execute();
  await db.destroy();
}

async function expectAllOfTheRelease(folder: string, databases: object) {
  const old = await startServers({ folder, ...databases });
  onTestFinished(old.stop);
  const { entries } = await call(old.first, 'api/boards/marathon');
  expect(entries.map(({ name }) => name).sort()).toEqual(RELEASED_NAMES);
  for (const { replay, score } of entries)
    expect(playReplay(await (await fetch(`${old.first}api/replays/${replay}`)).json()).view().score).toBe(score);

  for (const name of RELEASED_NAMES) {
    const { secrets } = secretOf(name);
    expect([
      name,
      (await send(old, await signed(old, name, secrets))).status,
      (await post(old, name, { secrets })).status,
    ]).toEqual([name, 201, 201]);
    expect([name, (await post(old, name, secretOf('a thief'))).code]).toEqual([name, 'nameTaken']);
  }
  expect((await post(old, 'Strauß', secretOf('STRAUSS'))).code).toBe('nameTaken');
  expect((await post(old, 'A d a', secretOf('a thief'))).code).toBe('nameTaken');
  expect((await namesOn(old)).sort()).toEqual(RELEASED_NAMES);

  // What a host does to one of two such names leaves the other alone.
  expect(old.run('free', 'B o L i').stderr).toMatch(/one of: "bo li", "boli"/);
  for (const command of ['free', 'ban']) expect(old.run(command, 'BoLi').status).toBe(0);
  expect(await namesOn(old)).toContain('Bo Li');
  expect([
    (await post(old, 'Bo Li', secretOf('Bo Li'))).status,
    (await post(old, 'BoLi', secretOf('BoLi'))).code,
  ]).toEqual([201, 'banned']);
}

test('a database of release 865ce90 opens whole, and each owner keeps their name', async () => {
  const [folder, databases] = [releasedFolder(), await freshDatabases()];
  if (IS_CLUSTER) await copyAsReleased(folder, databases.DATABASE_URL);
  await expectAllOfTheRelease(folder, databases);
});

test.runIf(IS_CLUSTER)(
  'one command moves it into PostgreSQL, but not from under a server, nor over other entries',
  async () => {
    const [folder, databases] = [releasedFolder(), await freshDatabases()];
    const embedded = await startServers({ folder, count: 1, DATABASE_URL: '', REDIS_URL: '' });
    onTestFinished(embedded.stop);
    expect(embedded.run('move').stderr).toMatch(/Set DATABASE_URL/);
    Object.assign(embedded.env, databases);
    expect(embedded.run('move').stderr).toMatch(/Stop it first/);
    await embedded.kill('SIGTERM');
    expect(embedded.run('move').stdout).toMatch(/dailies 1, names 6, replays 6, entries 12/);
    expect(embedded.run('move').stderr).toMatch(/has names or entries already/);
    await expectAllOfTheRelease(newFolder(), databases);
  },
);

// Runs the server's tests again with two processes on PostgreSQL and Redis, which it starts on loopback in a folder of their
// own. It needs the build in dist/. With arguments, it runs that command in place of the tests.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { findDatabases } from './find-databases.js';

const TESTS = [
  ['node_modules/vitest/vitest.mjs', 'run', 'tests/server'],
  ['scripts/browser-tests.js', 'online', '--grep', 'two pages play|is posted by choice'],
];
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** Each test takes a number from this for its two databases. */
async function createCounter(url, tries = 150) {
  const client = new pg.Client(`${url}/postgres`);
  try {
    await client.connect();
  } catch (error) {
    if (tries === 0) throw error;
    return setTimeout(200).then(() => createCounter(url, tries - 1));
  }
  await client.query('create sequence tests').finally(() => client.end());
}

const programs = findDatabases();
const folder = mkdtempSync(join(tmpdir(), 'cellfall-cluster-'));
chmodSync(folder, 0o777);
const options = { cwd: folder, stdio: 'ignore', ...NOBODY };
const [postgresPort, redisPort] = [await freePort(), await freePort()];
execFileSync(
  programs.initdb,
  ['-D', 'data', '-U', 'cellfall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
  { ...options, stdio: 'pipe' },
);
const servers = [
  spawn(programs.postgres, ['-D', 'data', '-h', '127.0.0.1', '-p', postgresPort, '-k', '', '-N', '200'], options),
  spawn(
    programs['redis-server'],
    ['--bind', '127.0.0.1', '--port', redisPort, '--save', '', '--databases', '100'],
    options,
  ),
].map((child) => ({ child, exited: once(child, 'exit') }));

try {
  const urls = {
    TEST_POSTGRES: `postgres://cellfall@127.0.0.1:${postgresPort}`,
    TEST_REDIS: `redis://127.0.0.1:${redisPort}`,
  };
  await createCounter(urls.TEST_POSTGRES);
  for (const args of process.argv.length > 2 ? [process.argv.slice(2)] : TESTS) {
    const [code] = await once(
      spawn(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...urls } }),
      'exit',
    );
    if (code !== 0) process.exitCode = 1;
  }
} finally {
  await Promise.all(servers.map(({ child, exited }) => (child.kill('SIGINT'), exited)));
  rmSync(folder, { recursive: true });
}

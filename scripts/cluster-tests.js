// Runs the server's tests again with two processes on PostgreSQL and Redis, and then those that take the two away. It needs
// the build in dist/. With arguments, it runs that command in place of the tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import pg from 'pg';
import { startDatabases } from './start-databases.js';

const TESTS = [
  ['node_modules/vitest/vitest.mjs', 'run', '--project', 'server'],
  ['scripts/browser-tests.js', 'online', '--grep', 'two pages play|is posted by choice'],
];

const { postgres, redis, stop } = await startDatabases();
try {
  // Each test takes a number from this for its two databases.
  const client = new pg.Client(`${postgres.url}/postgres`);
  await client.connect();
  await client.query('create sequence tests').finally(() => client.end());
  const env = { ...process.env, TEST_POSTGRES: postgres.url, TEST_REDIS: redis.url };
  for (const args of process.argv.length > 2 ? [process.argv.slice(2)] : TESTS) {
    const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit', env }), 'exit');
    if (code !== 0) process.exitCode = 1;
  }
} finally {
  await stop();
}

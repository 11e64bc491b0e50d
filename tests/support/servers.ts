import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const COMMAND = 'dist/cli/cellfall.js';

/** scripts/cluster-tests.js sets these. Without them, a test has one process on the embedded database. */
const { TEST_POSTGRES, TEST_REDIS } = process.env;
export const IS_CLUSTER = Boolean(TEST_POSTGRES);

/** A database of each kind that nothing else uses. */
export async function freshDatabases() {
  if (!IS_CLUSTER) return { DATABASE_URL: '', REDIS_URL: '' };
  const client = new pg.Client(`${TEST_POSTGRES}/postgres`);
  await client.connect();
  const [{ nextval: number }] = (await client.query("select nextval('tests')")).rows;
  await client.query(`create database test${number}`);
  await client.end();
  return { DATABASE_URL: `${TEST_POSTGRES}/test${number}`, REDIS_URL: `${TEST_REDIS}/${number}` };
}

async function startProcess(folder: string, env: object, flags: string[]) {
  const child = spawn(
    process.execPath,
    ['--import', './tests/support/steered-server.js', COMMAND, 'host', '--port', '0', '--data', folder, ...flags],
    { env },
  );
  const server = { child, site: '', log: '', said: '', exited: once(child, 'exit') };
  child.stderr.on('data', (text) => (server.log += text));
  child.stdout.on('data', (text) => (server.said += text));
  const failed = server.exited.then(() => Promise.reject(new Error(server.log)));
  server.site = /http\S+/.exec(String(await Promise.race([once(child.stdout, 'data'), failed])))![0];
  return server;
}

export const newFolder = () => mkdtempSync(join(tmpdir(), 'cellfall-host-'));

/** Starts `cellfall host` on loopback, with empty databases unless it is given some. `first` and `second` are two processes only in a cluster. */
export async function startServers({
  folder = newFolder(),
  count = IS_CLUSTER ? 2 : 1,
  hasClock = false,
  flags = [],
  ...given
} = {}) {
  const clock = join(folder, 'clock');
  const setClock = (aheadMs: number) => (
    writeFileSync(`${clock}.next`, String(aheadMs)),
    renameSync(`${clock}.next`, clock)
  );
  if (hasClock) setClock(0);
  const env = {
    ...process.env,
    ...('DATABASE_URL' in given || (await freshDatabases())),
    ...(hasClock && { TEST_CLOCK: clock }),
    ...given,
  };
  const start = () => Promise.all(Array.from({ length: count }, () => startProcess(folder, env, flags)));
  const servers = {
    /** With `hasClock`, makes it that time for the servers. */
    setTime: (time: string) => setClock(Date.parse(time) - Date.now()),
    /** Runs one of the commands for the database. */
    run: (...args: string[]) =>
      spawnSync(process.execPath, [COMMAND, ...args, '--data', folder], { env, encoding: 'utf8' }),
    folder,
    env,
    all: await start(),
    get first() {
      return servers.all[0].site;
    },
    get second() {
      return servers.all.at(-1)!.site;
    },
    log: () => servers.all.map(({ log }) => log).join(''),
    /** Returns the exit codes. */
    kill: (signal: NodeJS.Signals) =>
      Promise.all(servers.all.map(async ({ child, exited }) => (child.kill(signal), (await exited)[0]))),
    restart: async () => void (servers.all = await start()),
    async stop() {
      await servers.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return servers;
}

export type Servers = Awaited<ReturnType<typeof startServers>>;

let visitors = 0;
export const newAddress = () => `visitor-${process.pid}-${++visitors}`;

/** A GET, or with a body a POST. Each comes from another address, unless one is given. */
export async function call(site: string, path: string, body?: unknown, address = newAddress()) {
  const response = await fetch(new URL(path, site), {
    headers: { 'X-Forwarded-For': address },
    ...(body !== undefined && { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) }),
  });
  return { status: response.status, ...(await response.json()) };
}

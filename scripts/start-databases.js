import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findDatabases } from './find-databases.js';

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** A program that can be stopped, and started again. Both of ours say when they are ready. */
function service(url, program, args, cwd) {
  let [child, exited] = [null, null];
  return {
    url,
    async start() {
      child = spawn(program, args, { cwd, env: { ...process.env, LC_ALL: 'C' }, ...NOBODY });
      exited = once(child, 'exit');
      let log = '';
      await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr])
          stream.on(
            'data',
            (text) => /ready to accept connections/i.test((log = log.slice(-2000) + text)) && resolve(),
          );
        exited.then(() => reject(new Error(log)), reject);
      });
    },
    stop: (signal = 'SIGINT') => (child?.kill(signal), exited),
  };
}

/** Starts PostgreSQL and Redis on loopback, in a folder of their own. */
export async function startDatabases() {
  const programs = findDatabases();
  const cwd = mkdtempSync(join(tmpdir(), 'cellfall-cluster-'));
  chmodSync(cwd, 0o777);
  const [postgresPort, redisPort] = [await freePort(), await freePort()];
  const initArgs = ['-D', 'data', '-U', 'cellfall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(programs.initdb, initArgs, { cwd, stdio: 'pipe', ...NOBODY });
  const postgresArgs = ['-D', 'data', '-h', '127.0.0.1', '-p', postgresPort, '-k', '', '-N', '200'];
  const redisArgs = ['--bind', '127.0.0.1', '--port', redisPort, '--save', '', '--databases', '100'];
  const postgres = service(`postgres://cellfall@127.0.0.1:${postgresPort}`, programs.postgres, postgresArgs, cwd);
  const redis = service(`redis://127.0.0.1:${redisPort}`, programs['redis-server'], redisArgs, cwd);
  async function stop() {
    await Promise.all([postgres.stop(), redis.stop()]);
    rmSync(cwd, { recursive: true });
  }
  await Promise.all([postgres.start(), redis.start()]).catch((error) => stop().then(() => Promise.reject(error)));
  return { postgres, redis, stop };
}

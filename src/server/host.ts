import { createServer } from 'node:http';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { createApi } from './api';
import type { DatabaseOptions } from './boards/database';
import { SharedBoards } from './boards/shared-boards';
import { addressOf, createAllowances, LAST_ROUND_MS, MAX_CONNECTIONS } from './limits';
import { listen } from './listen';
import { connectRedis } from './redis';
import { startRooms } from './rooms/rooms';

export interface HostOptions extends DatabaseOptions {
  readonly port: number;
  readonly host: string;
  readonly redisUrl?: string;
  /** Where the other processes reach this one, as `name:port`. */
  readonly peerAddress?: string;
  readonly trustsProxy: boolean;
}

export interface Host {
  readonly port: number;
  /** Lets the rounds in play end, or waits only until `hurry`. Then it finishes the requests that have begun, and closes the database. */
  readonly stop: (hurry: Promise<unknown>) => Promise<void>;
}

/** How long a request that has begun may hold up a stop. */
const STOP_GRACE_MS = 8000;

export const isWildcard = (host: string): boolean => ['0.0.0.0', '::'].includes(host);
export const withPort = (host: string, port: number): string => `${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Serves the site, the rooms and the shared boards. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { host, redisUrl, trustsProxy } = options;
  const boards = await SharedBoards.open(options);
  const redis = redisUrl ? await connectRedis(redisUrl) : null;
  const spend = createAllowances(redis);
  // A request is lost if its idle connection is closed under it, so those outlast a proxy's minute, and a pause of the process.
  const server = createServer({ requestTimeout: 30_000, headersTimeout: 10_000, keepAliveTimeout: 65_000 });
  server.maxConnections = MAX_CONNECTIONS;
  const starting = listen(server, options.port, host).then(async (port) => {
    const peerAddress = options.peerAddress ?? withPort(isWildcard(host) ? hostname() : host, port);
    const rooms = await startRooms(redis, peerAddress, (...match) => boards.rate(...match));
    const answer = getRequestListener(createApi({ boards, rooms, spend, trustsProxy }).fetch);
    return { port, rooms, answer };
  });

  server.on('request', (request, response) => {
    starting.then(({ answer }) => answer(request, response)).catch(() => response.destroy());
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    // If it is passed on, the other process takes this one for a proxy.
    const address = (request.headers['x-forwarded-for'] = addressOf(request, trustsProxy));
    Promise.all([starting, spend('requests', address)])
      .then(([{ rooms }]) => rooms.upgrade(request, socket, head))
      .catch(() => socket.destroy());
  });

  const { port, rooms } = await starting;
  async function stop(hurry: Promise<unknown>): Promise<void> {
    // It still listens, since a player who drops in the last round may come back.
    await rooms.windDown(Promise.race([hurry, setTimeout(LAST_ROUND_MS)]));
    const closed = new Promise((resolve) => server.close(resolve));
    const graceIsOver = setTimeout(STOP_GRACE_MS);
    // A connection that was in use as the server closed stays open for another request.
    setInterval(() => server.closeIdleConnections(), 50).unref();
    await Promise.race([Promise.all([rooms.stop(), closed]), graceIsOver]);
    await Promise.race([boards.close(), setTimeout(STOP_GRACE_MS)]);
  }
  return { port, stop };
}

import { test as base, expect, type Page } from '@playwright/test';
import { Client } from 'colyseus.js';
import { startNetwork } from '../support/network';
import { call, startServers, type Servers } from '../support/servers';
import { expectScreen } from './driver';

type Visitor = Page & { network: Awaited<ReturnType<typeof startNetwork>>; site: string };

/** A browser of their own for each visitor, over plain HTTP. The first comes by one process, and the rest by the other. */
export const test = base.extend<{ visit: (hash?: string, options?: object) => Promise<Visitor> }, { servers: Servers }>(
  {
    servers: [
      // eslint-disable-next-line no-empty-pattern -- Playwright asks for a pattern.
      async ({}, use) => {
        const servers = await startServers();
        await use(servers);
        await servers.stop();
      },
      { scope: 'worker' },
    ],
    async visit({ browser, servers }, use) {
      const [visitors, problems]: [Visitor[], string[]] = [[], []];
      await use(async (hash = '', options = {}) => {
        const network = await startNetwork(visitors.length === 0 ? servers.first : servers.second);
        const site = network.site.replace('127.0.0.1', 'home.test');
        const context = await browser.newContext({ baseURL: site, reducedMotion: 'reduce', ...options });
        context.on('weberror', (error) => problems.push(String(error.error().stack)));
        context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
        const page = Object.assign(await context.newPage(), { network, site });
        visitors.push(page);
        await page.goto(site + hash);
        if (!hash) await expectScreen(page, 'menu');
        return page;
      });
      for (const page of visitors) await page.context().close().then(page.network.close);
      // The browser itself logs each request that is refused or cut off.
      expect(problems.filter((problem) => !/^Failed to load resource|^WebSocket connection/.test(problem))).toEqual([]);
    },
  },
);

/** A member with no page, who is ready, and drops a piece every so often. Returns the function that makes them leave. */
export async function addDropper(site: string, room: string, name: string, everyMs: number) {
  const { release } = await call(site, 'host.json');
  const seat = await call(site, 'api/rooms', { release, room, name, token: `the-token-of-${name}` });
  const connection = await new Client(site).consumeSeatReservation(seat);
  const send = (message: object) => connection.sendBytes(0, Buffer.from(JSON.stringify(message)));
  let [startMs, drops] = [Infinity, 0];
  connection.onMessage(0, (bytes) => {
    const { events = [], nowMs } = JSON.parse(new TextDecoder().decode(bytes));
    startMs = events.find((event) => event.type === 'round')?.startMs ?? startMs;
    if (nowMs < startMs) return;
    const [untilMs, inputs] = [Math.floor(nowMs - startMs), []];
    while ((drops + 1) * everyMs < untilMs)
      inputs.push([++drops * everyMs, 'hard-drop', 1], [drops * everyMs, 'hard-drop', 0]);
    send({ type: 'moves', round: 0, inputs, untilMs });
  });
  send({ type: 'ready', isReady: true, handling: {} });
  return () => void connection.leave();
}

export { expect };

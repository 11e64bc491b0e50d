import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

/** Serves the production build from a sub-path, and fails any test that logs an error or calls another address. */
export const test = base.extend<
  { expectedErrors: RegExp | null; watchdog: void },
  { siteFolder: string; site: string }
>({
  siteFolder: ['dist/site', { scope: 'worker', option: true }],
  site: [
    async ({ siteFolder }, use) => {
      const serve = sirv(siteFolder);
      const server = createServer((request, response) => {
        if (!request.url!.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
        request.url = request.url!.slice(SUB_PATH.length);
        serve(request, response);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`);
      server.closeAllConnections();
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  expectedErrors: [null, { option: true }],
  watchdog: [
    async ({ context, site, expectedErrors }, use) => {
      const problems: string[] = [];
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      context.on('weberror', (error) => problems.push(String(error.error().stack)));
      context.on(
        'request',
        (request) => request.url().startsWith(site) || problems.push(`Request to ${request.url()}`),
      );
      await use();
      expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

import { test as base, expect } from '@playwright/test';
import { serve } from './serve';

/** Serves the production build from a sub-path, and fails any test that logs an error or calls another address. */
export const test = base.extend<
  { expectedErrors: RegExp | null; watchdog: void },
  { siteFolder: string; site: string }
>({
  siteFolder: ['dist/site', { scope: 'worker', option: true }],
  site: [
    async ({ siteFolder }, use) => {
      const { address, close } = await serve(siteFolder);
      await use(address);
      close();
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

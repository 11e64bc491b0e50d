import { test as base, expect } from '@playwright/test';
import { serve } from './serve';

/** A tab's games get the same seeds in every run, so no test passes or fails by luck. Its name counts them through reloads. */
function countSeeds() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) => {
    if (!(values instanceof Uint32Array && values.length === 1)) return random(values);
    window.name = String(Number(window.name) + 1);
    return values.fill(Number(window.name));
  };
}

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
      await context.addInitScript(countSeeds);
      const problems: string[] = [];
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      context.on('weberror', (error) => problems.push(String(error.error().stack)));
      context.on(
        'request',
        (request) =>
          [site, 'blob:'].some((start) => request.url().startsWith(start)) ||
          problems.push(`Request to ${request.url()}`),
      );
      await use();
      expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

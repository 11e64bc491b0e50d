import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // One at a time: WebGL runs in software here, and a starved page pauses its game.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    // Or every test would download the whole game. offline.spec.ts allows them.
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.CHROME_PATH },
  },
});

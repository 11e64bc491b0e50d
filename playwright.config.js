import { defineConfig } from '@playwright/test';

const executablePath = process.env.CHROME_PATH;
const ON_WEBGL = /(picture|playing|embed|budget|soak|monkey)\.spec/;
const NO_WEBGL = ['--disable-gpu', '--disable-webgl', '--disable-software-rasterizer'];
/** Under this name loopback is no secure context, as a server on a home network is not. */
const PLAIN_HTTP_NAME = '--host-resolver-rules=MAP home.test 127.0.0.1';

export default defineConfig({
  tsconfig: 'tests/browser/tsconfig.json',
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // No more than two, because a starved page pauses its game.
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  // These would take CI past its half hour. `npm run soak browser` runs them.
  grepInvert: process.env.SOAK === 'long' ? undefined : /@long/,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    actionTimeout: 20_000,
    // Or every test would download the whole game. offline.spec.ts allows them.
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'webgl', testMatch: ON_WEBGL, use: { launchOptions: { executablePath, args: [PLAIN_HTTP_NAME] } } },
    // WebGL in software is slow, so tests that are not about the picture use the canvas renderer, and no motion.
    {
      name: 'canvas',
      testIgnore: ON_WEBGL,
      use: {
        reducedMotion: 'reduce',
        launchOptions: { executablePath, args: [...NO_WEBGL, PLAIN_HTTP_NAME] },
      },
    },
  ],
});

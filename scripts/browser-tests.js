// Runs the browser tests against the build in dist/. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

try {
  const { status } = spawnSync(
    process.execPath,
    ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)],
    {
      stdio: 'inherit',
      env: { ...process.env, CHROME_PATH: findBrowser() },
    },
  );
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(`The browser tests could not run: ${error.message}`);
  process.exitCode = 1;
}

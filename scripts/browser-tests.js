// Runs the browser tests against the build in dist/. `--full` rules out the headless shell; other arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

const args = process.argv.slice(2);
try {
  const { status } = spawnSync(
    process.execPath,
    ['node_modules/@playwright/test/cli.js', 'test', ...args.filter((arg) => arg !== '--full')],
    {
      stdio: 'inherit',
      env: { ...process.env, CHROME_PATH: findBrowser(args.includes('--full')) },
    },
  );
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(`The browser tests could not run: ${error.message}`);
  process.exitCode = 1;
}

// Runs the tests that `npm test` shortens or leaves out, at full length. Arguments choose among them.
import { spawnSync } from 'node:child_process';

const PARTS = {
  pieces: ['node_modules/vitest/vitest.mjs', 'run', 'soak'],
  properties: ['node_modules/vitest/vitest.mjs', 'run', 'game/properties', 'game/jumping', 'game/any-list'],
  screens: ['scripts/browser-tests.js', 'soak', '--grep', 'solo screens'],
  matches: ['scripts/browser-tests.js', 'soak', '--grep', 'of matches'],
  monkey: ['scripts/browser-tests.js', 'monkey'],
  engines: ['bench/run.js', 'engines'],
  browser: ['scripts/browser-tests.js', '--grep', '@long'],
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`There is no soak "${name}". There are ${Object.keys(PARTS).join(', ')}.`);
  const { status } = spawnSync(process.execPath, PARTS[name], {
    stdio: 'inherit',
    env: { ...process.env, SOAK: 'long' },
  });
  if (status !== 0) process.exitCode = 1;
}

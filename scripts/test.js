// Runs every check and test against the build in dist/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';

async function run(command) {
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  if (code !== 0) process.exitCode = 1;
}

/** At a low priority, with its output held until its end. */
async function runInSpareTime(command) {
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const [[code], ...outputs] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  console.log(outputs.join(''));
  if (code !== 0) process.exitCode = 1;
}

// The browser tests spend much of their time waiting for games. What has no clock of its own fills those gaps.
await Promise.all([
  run('npm run test:browser'),
  runInSpareTime('npm run check').then(() => runInSpareTime('vitest run --project unit --maxWorkers 2')),
]);
await run('vitest run --project programs');
console.log(process.exitCode ? 'Something above has failed.' : 'Everything has passed.');

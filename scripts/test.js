// `npm test`. The server's and the browser's tests spend much of their time waiting. So the checks and the tests that only
// compute run beside them, at a lower priority.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setPriority } from 'node:os';
import { text } from 'node:stream/consumers';

const IN_REAL_TIME = 'npm run build && vitest run --project package --project server && npm run test:browser';
const IN_SPARE_TIME = 'npm run check && vitest run --project unit --project isolated --maxWorkers 2';
/** About a quarter of a busy processor. With less, these would be left running alone at the end. */
const LOW = 5;
/** Linux may share the processors between groups first, and each browser is a group. Then the priority needs a group too. */
const GROUP = '/proc/self/autogroup';
const HAS_GROUPS = existsSync(GROUP);

const passes = async (child) => (await once(child, 'close'))[0] === 0;

async function runInSpareTime() {
  const lower = HAS_GROUPS ? `echo ${LOW} > ${GROUP};` : '';
  const options = { shell: true, detached: HAS_GROUPS, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(`${lower} (${IN_SPARE_TIME}) 2>&1`, options);
  setPriority(child.pid, LOW);
  if (HAS_GROUPS) process.once('SIGINT', () => child.exitCode === null && process.kill(-child.pid));
  // Printed in one piece, so that it is not mixed with the other lines.
  const [hasPassed, output] = await Promise.all([passes(child), text(child.stdout)]);
  console.log(output);
  return hasPassed;
}

const results = await Promise.all([passes(spawn(IN_REAL_TIME, { shell: true, stdio: 'inherit' })), runInSpareTime()]);
for (const [index, command] of [IN_REAL_TIME, IN_SPARE_TIME].entries())
  console.log(`${results[index] ? 'Passed' : 'FAILED'}: ${command}`);
process.exitCode = results.every(Boolean) ? 0 : 1;

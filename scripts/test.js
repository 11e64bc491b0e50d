// `npm test`. The server's and the browser's tests spend much of their time waiting. So the checks and the tests that only
// compute run beside them, at a lower priority.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';

const IN_REAL_TIME = 'vitest run --project package --project server && npm run test:browser';
const IN_SPARE_TIME = 'npm run check && vitest run --project unit --project isolated';

const passes = async (child) => (await once(child, 'close'))[0] === 0;

async function runInSpareTime() {
  const child = spawn(`(${IN_SPARE_TIME}) 2>&1`, { shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  // Printed in one piece, so that it is not mixed with the other lines.
  const [hasPassed, output] = await Promise.all([passes(child), text(child.stdout)]);
  console.log(output);
  return hasPassed;
}

const results = await Promise.all([passes(spawn(IN_REAL_TIME, { shell: true, stdio: 'inherit' })), runInSpareTime()]);
for (const [index, command] of [IN_REAL_TIME, IN_SPARE_TIME].entries())
  console.log(`${results[index] ? 'Passed' : 'FAILED'}: ${command}`);
process.exitCode = results.every(Boolean) ? 0 : 1;

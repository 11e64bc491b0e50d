// Runs the static checks. ESLint takes as long as the other three together, so it runs beside them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const LANES = ['eslint .', 'prettier --check . && tsc --noEmit && depcruise src'];

const exits = await Promise.all(
  LANES.map((command) => once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')),
);
process.exitCode = Number(exits.some(([code]) => code !== 0));

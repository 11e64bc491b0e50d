// The static checks, in two lanes of about equal length.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const LANES = ['eslint .', 'prettier --check . && tsc --noEmit && depcruise src'];

const exits = await Promise.all(LANES.map((lane) => once(spawn(lane, { shell: true, stdio: 'inherit' }), 'exit')));
if (exits.some(([code]) => code !== 0)) process.exitCode = 1;

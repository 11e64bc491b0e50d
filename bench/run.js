// Builds the benchmarks as the library is built, and runs each in a process of its own. Arguments choose among them.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { bundle } from '../scripts/bundle.js';

const ALL = ['pieces', 'replays', 'pegs', 'loading', 'frames'];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;

if (!existsSync('bench/node_modules/react-tetris'))
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: 'bench', stdio: 'inherit' });

for (const name of names) {
  if (!ALL.includes(name)) throw new Error(`There is no benchmark "${name}". There are ${ALL.join(', ')}.`);
  execFileSync(process.execPath, ['--expose-gc', await bundle(`bench/${name}.ts`)], { stdio: 'inherit' });
}

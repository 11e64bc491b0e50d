// Builds the benchmarks as the library is built, and runs each in a process of its own. Arguments choose among them.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from 'vite';

const ALL = [
  'pieces',

  'replays',
  'scripts',
  'script-page',
  'sand',
  'pegs',
  'loading',
  'frames',
  'bot',
  'levels',
  'any-rules',
  'peers',
  'matches',
  'review',
  'solver',
  'rooms',
  'boards',
  'gallery',
  'peg-levels',
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;

/** Returns the path to run. */
async function bundle(name) {
  const outDir = `bench/node_modules/.cache/${name}`;
  // Node can't load the peer as it is published.
  const ssr = { noExternal: ['react-tetris'], external: ['puppeteer-core'] };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr,
    resolve: { tsconfigPaths: true },
    build: {
      ssr: `bench/${name}.ts`,
      outDir,
      rolldownOptions: { output: { topLevelVar: false, entryFileNames: '[name].mjs' } },
    },
  });
  return `${outDir}/${name}.mjs`;
}

if (!existsSync('bench/node_modules/.package-lock.json'))
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: 'bench', stdio: 'inherit' });

for (const name of names) {
  if (![...ALL, 'engines', 'tune', 'learn'].includes(name))
    throw new Error(`There is no benchmark "${name}". There are ${ALL.join(', ')}.`);
  execFileSync(process.execPath, ['--expose-gc', await bundle(name)], { stdio: 'inherit' });
}

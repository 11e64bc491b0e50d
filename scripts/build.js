// Builds the site, the library with its types, and the command into dist/.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { replaceTscAliasPaths } from 'tsc-alias';
import { onlyImportedPixi } from '../vite.config.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const RAPIER = '@dimforge/rapier2d-deterministic-compat';

/** All but the package's dependencies are built in, so that an install fetches only what is used. */
const buildModules = (input, outDir, conditions, output = {}) =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [onlyImportedPixi],
    resolve: { tsconfigPaths: true },
    ssr: { noExternal: true, external: Object.keys({ ...dependencies, ...output.paths }), resolve: { conditions } },
    // Vite would turn each `const` into a `var`, which V8 can't take for a constant. That costs 15% of a tick.
    build: {
      ssr: true,
      outDir,
      target: 'node20',
      license: { fileName: 'licenses.md' },
      rolldownOptions: { input, preserveEntrySignatures: 'strict', output: { topLevelVar: false, ...output } },
    },
  });

async function buildTypes() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
  // Projects that resolve modules as Node does need an extension on each relative import.
  // tsc-alias adds it where it finds the script, which is all that the compiled scripts are for.
  await replaceTscAliasPaths({ configFile: 'tsconfig.types.json', resolveFullPaths: true });
  cpSync('dist/compiled', 'dist/types', { recursive: true, filter: (path) => !path.endsWith('.js') });
  rmSync('dist/compiled', { recursive: true });
}

/** The same source gives the same release, wherever it is built. */
function checksumOfSource() {
  const files = readdirSync('src', { recursive: true }).filter((name) => /\.\w+$/.test(name));
  const sums = files.map((name) => hash('sha256', readFileSync(`src/${name}`)));
  return hash('sha256', sums.sort().join()).slice(0, 12);
}

/** The server sends these in place of the files beside them. */
function compressSite() {
  for (const name of readdirSync('dist/site', { recursive: true }).filter((each) =>
    /\.(js|css|html|svg|wasm)$/.test(each),
  ))
    writeFileSync(`dist/site/${name}.gz`, gzipSync(readFileSync(`dist/site/${name}`), { level: 9 }));
}

process.env.VITE_RELEASE = checksumOfSource();
rmSync('dist', { recursive: true, force: true });
await build({ logLevel: 'warn', build: { license: { fileName: 'licenses.md' } } });
copyFileSync('NOTICES.md', 'dist/site/NOTICES.md');
compressSite();
await buildModules(
  {
    index: 'src/runtime/index.ts',
    pegs: 'src/runtime/pegs/index.ts',
    versus: 'src/runtime/match/index.ts',
    scripts: 'src/runtime/scripts/index.ts',
    solver: 'src/runtime/solver/index.ts',
    player: 'src/player/index.ts',
    rapier: RAPIER,
  },
  'dist/lib',
  ['browser'],
);
// A system or a mode that throws as it loads would stop the whole game, so it stops the build.
await import('../dist/lib/pegs.js');
await import('../dist/lib/index.js');
await buildModules(
  {
    cellfall: 'src/cli/cellfall.ts',
    'match-worker': 'src/server/rooms/match-worker.ts',
    'rules-worker': 'src/server/rooms/rules-worker.ts',
    'check-worker': 'src/server/boards/check-worker.ts',
    'store-worker': 'src/server/boards/store-worker.ts',
  },
  'dist/cli',
  ['node'],
  // All in one folder, so that each finds the workers and the site by the same path. Rapier is 2 MB, and the library's will do.
  { chunkFileNames: '[name]-[hash].js', paths: { [RAPIER]: '../lib/rapier.js' } },
);
chmodSync('dist/cli/cellfall.js', 0o755);
await buildTypes();
console.error('Built dist/site, dist/lib and dist/cli.');

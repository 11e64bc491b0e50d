// Builds the site, the library with its types, and the command into dist/.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const buildForNode = (input, outDir) =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // Vite would turn each `const` into a `var`, which V8 can't take for a constant. That costs 15% of a tick.
    build: { ssr: true, outDir, target: 'node20', rolldownOptions: { input, output: { topLevelVar: false } } },
  });

function buildTypes() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
  // Projects that resolve modules as Node does need an extension on each relative import.
  for (const file of readdirSync('dist/types', { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
    const path = `dist/types/${file}`;
    writeFileSync(path, readFileSync(path, 'utf8').replace(/(from |import\()(['"])(\.[^'"]+)\2/g, '$1$2$3.js$2'));
  }
}

rmSync('dist', { recursive: true, force: true });
await build({ logLevel: 'warn', build: { license: { fileName: 'licenses.md' } } });
copyFileSync('NOTICES.md', 'dist/site/NOTICES.md');
await buildForNode({ index: 'src/game/index.ts', pegs: 'src/game/pegs/index.ts' }, 'dist/lib');
await buildForNode({ cellfall: 'src/cli/cellfall.ts' }, 'dist/cli');
chmodSync('dist/cli/cellfall.js', 0o755);
buildTypes();
console.error('Built dist/site, dist/lib and dist/cli.');

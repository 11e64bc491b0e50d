import { basename } from 'node:path';
import { build } from 'vite';

/** Bundles a TypeScript file for Node, as the library is bundled, and returns the path to run. */
export async function bundle(entry) {
  const outDir = `node_modules/.cache/${entry.replace(/\W/g, '-')}`;
  // Node can't load the benchmarks' peer as it is published.
  const ssr = { noExternal: ['react-tetris'] };
  await build({ configFile: false, publicDir: false, logLevel: 'warn', ssr, build: { ssr: entry, outDir } });
  return `${outDir}/${basename(entry, '.ts')}.js`;
}

// Builds the benchmarks as the library is built, and runs them.
import { build } from 'vite';

const outDir = 'node_modules/.cache/bench';
await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { ssr: 'bench/simulation.ts', outDir } });
await import(`../${outDir}/simulation.js`);

import { execFileSync } from 'node:child_process';
import { bundle } from './bundle.js';

execFileSync(process.execPath, [await bundle('tests/browser/firefox.ts')], { stdio: 'inherit' });

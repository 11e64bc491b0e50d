// Builds the release that the speed is measured against, from this repository's history.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

export const RELEASE = '1adbda1';

/** Returns its `dist` folder. */
export function buildRelease() {
  const folder = resolve(`bench/.releases/${RELEASE}`);
  if (!existsSync(`${folder}/dist/cli`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${RELEASE} | tar -x -C "${folder}"`);
    if (!existsSync(`${folder}/node_modules`))
      symlinkSync(resolve('node_modules'), `${folder}/node_modules`, 'junction');
    execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder });
  }
  return `${folder}/dist`;
}

import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installWithApt, mayUseApt, onPath } from './programs.js';

const PACKAGES = { initdb: 'postgresql', postgres: 'postgresql', 'redis-server': 'redis-server' };
const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const CONDA_FOLDER = join(tmpdir(), 'cellfall-databases');

function find(command) {
  const versions = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((name) => join(DEBIAN_POSTGRES, name))
    : [];
  return [...onPath(command), ...[...versions, CONDA_FOLDER].map((folder) => join(folder, 'bin', command))].find(
    existsSync,
  );
}

/** The paths of PostgreSQL's and Redis' programs. Installs those that are missing, and throws if it can't. */
export function findDatabases() {
  const missing = [...new Set(Object.keys(PACKAGES).flatMap((command) => (find(command) ? [] : PACKAGES[command])))];
  if (missing.length > 0) {
    if (mayUseApt()) installWithApt(missing);
    else if (onPath('micromamba').some(existsSync))
      execSync(`micromamba create -y -q -p "${CONDA_FOLDER}" -c conda-forge ${missing.join(' ')}`, {
        stdio: 'inherit',
      });
    else throw new Error(`Install ${missing.join(' and ')}, and put their programs on the PATH.`);
  }
  return Object.fromEntries(Object.keys(PACKAGES).map((command) => [command, find(command)]));
}

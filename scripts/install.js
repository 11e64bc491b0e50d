// Installs the locked dependencies unless they are all there. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Cellfall needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return folder === '' || optional || (existsSync(manifest) && readJson(manifest).version === version);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';

/** Packs the package, installs it in a new Vite project with some pages, and builds that. Returns its folder. */
export async function buildPackedProject(pages: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'cellfall-user-'));
  const [source, project] = [join(folder, 'source'), join(folder, 'project')];
  // From a copy with no scripts, because packing would build again, under the other tests' feet.
  const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} };
  for (const name of manifest.files) cpSync(name, join(source, name), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  const packed = execFileSync('npm', ['pack', '--silent'], {
    cwd: source,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  }).trim();

  const installed = join(project, 'node_modules/cellfall');
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', join(source, packed), '-C', installed, '--strip-components=1']);
  // Only what it declares, and with no network.
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name), 'junction');
  }

  for (const [name, html] of Object.entries(pages)) writeFileSync(join(project, name), html);
  const input = Object.keys(pages)
    .filter((name) => name.endsWith('.html'))
    .map((name) => join(project, name));
  await build({
    root: project,
    base: './',
    configFile: false,
    logLevel: 'error',
    build: { rolldownOptions: { input } },
  });
  return folder;
}

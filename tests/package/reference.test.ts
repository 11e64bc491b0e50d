import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('the reference of systems is up to date; if not, run "npm run docs"', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cellfall-'));
  execFileSync(process.execPath, ['scripts/system-reference.js', join(folder, 'systems.md')]);
  const [written, fresh] = ['docs', folder].map((place) => readFileSync(join(place, 'systems.md'), 'utf8'));
  rmSync(folder, { recursive: true });

  const sections = (page: string) => page.split(/^(?=##)/m).map((section) => section.trim());
  // A mod that someone has dropped in need not be listed. Everything that is listed must be right.
  const isOwed = (section: string) =>
    fresh.indexOf(section) < fresh.indexOf('## Mods') || written.includes(`${section.split('\n')[0]}\n`);
  expect(sections(written)).toEqual(sections(fresh).filter(isOwed));
});

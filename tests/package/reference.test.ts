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

  // A system is one entry, and so is each line of the lists before the systems.
  const entries = (page: string) =>
    page.split(/^(?=##)/m).flatMap((section) => (section.startsWith('###') ? section.trim() : section.split('\n')));
  // A file that someone has dropped in need not be listed. Everything that is listed must be right.
  const isOwed = (entry: string) => written.includes(entry.split(/(?<=\n|`[: ])/)[0]);
  expect(entries(written)).toEqual(entries(fresh).filter(isOwed));
});

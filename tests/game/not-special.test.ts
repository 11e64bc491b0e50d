import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';
import * as cellfall from '../../src/runtime';
import { loadScript } from '../../src/runtime/scripts';
import { fixture } from '../support/fixtures';

const { findSystem, playReplay } = cellfall;

test.each([
  ['deal', 'retro'],
  ['input', 'marathon'],
  ['hold', 'marathon'],
  ['collision', 'marathon'],
  ['lock', 'marathon'],
  ['spawn', 'marathon'],
  ['combo', 'marathon'],
  ['focus', 'deep-focus'],
])('the code of %s runs as a script, and plays a recorded game the same', async (name, recorded) => {
  const { default: copy } = await loadScript(readFileSync(SYSTEMS.fileOf(name), 'utf8'));
  const replay = fixture(`replays/${recorded}.json`);
  expect(copy.run).not.toBe(findSystem(name).run);
  expect(playReplay(replay, { catalogue: [copy] }).view()).toMatchObject(replay.result);
});

test('each export has its line in the manual', () => {
  const manual = ['library', 'levels', 'exports'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
  expect(Object.keys(cellfall).filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

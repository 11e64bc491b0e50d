import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as cellfall from '../../src/runtime';
import { fixture } from '../support/fixtures';
import { runWith } from '../support/outside';

const { findSystem, playReplay } = cellfall;

test.each([
  ['deal', 'retro'],
  ['input', 'marathon'],
  ['hold', 'marathon'],
  ['collision', 'marathon'],
  ['lock', 'marathon'],
  ['spawn', 'marathon'],
  ['combo', 'marathon'],
  ['mods/focus', 'deep-focus'],
])("the code of %s runs on the package's exports alone, and plays a recorded game the same", (file, recorded) => {
  const names = {
    ...cellfall,
    RANDOMIZER_PARAM: findSystem('deal').params.randomizer,
    MOVE_CUE: findSystem('input').cues[0],
    STEERING_KEYS: findSystem('input').keys,
    STANDARD_KEYS: findSystem('hold').keys,
  };
  const copy = runWith(readFileSync(`src/systems/${file}.ts`, 'utf8'), names);
  const replay = fixture(`replays/${recorded}.json`);
  expect(copy.run).not.toBe(findSystem(copy.name).run);
  expect(playReplay(replay, { catalogue: [copy] }).view()).toMatchObject(replay.result);
});

test('each export has its line in the manual', () => {
  const manual = ['library', 'levels'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
  expect(Object.keys(cellfall).filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

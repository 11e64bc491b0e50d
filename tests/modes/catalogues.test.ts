import { expect, test } from 'vitest';
import { LiveMap } from '../../src/engine/live-map';
import { MODES } from '../../src/modes/catalogue';
import { PEG_SYSTEMS } from '../../src/rulesets/peg-catalogue';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';
import { shippedRulesets } from '../../src/runtime/lists/ruleset-mode';

test('no file of a system or a mode is left out', () => {
  const problems = [SYSTEMS, PEG_SYSTEMS, MODES].flatMap(({ problems }) => problems);
  expect(problems.map(({ file, error }) => `${file}: ${error.message}`)).toEqual([]);
});

test('a file that fails keeps its last good code, and one that repeats a name is left out', () => {
  const [first, failure] = [{ name: 'a' }, new Error('Oops')];
  const map = new LiveMap().fill('src/', { './a.ts': { default: first }, './new.ts': {} });
  map.fill('src/', {
    './a.ts': { failure },
    './b.ts': { failure },
    './c.ts': { default: { name: 'a' } },
    './d.ts': { named: 1 },
  });
  expect([...map]).toEqual([['a', first]]);
  expect(map.problems.map(({ file, error, isStale }) => [file, error.message, isStale])).toEqual([
    ['src/a.ts', 'Oops', true],
    ['src/b.ts', 'Oops', false],
    ['src/c.ts', 'The name "a" is that of src/a.ts. Give it another.', false],
    ['src/d.ts', 'It has no "export default".', false],
  ]);
});

test('a ruleset that comes with the game goes with its mod', () => {
  const focus = SYSTEMS.get('focus')!;
  SYSTEMS.delete('focus');
  const names = shippedRulesets().map(({ name }) => name);
  SYSTEMS.set('focus', focus);
  expect(
    shippedRulesets()
      .map(({ name }) => name)
      .filter((name) => !names.includes(name)),
  ).toEqual(['Deep Focus']);
});

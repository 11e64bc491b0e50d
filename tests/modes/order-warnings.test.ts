import { expect, test } from 'vitest';
import { PieceLocked } from '../../src/components/events';
import { MODES } from '../../src/modes/catalogue';
import classic from '../../src/modes/classic';
import { naturalPlace, orderWarningsOf } from '../../src/rulesets/order-warnings';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';
import { defineEvent, defineSystem, findSystem } from '../../src/runtime';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { describeWarning } from '../../src/ui/screens/workbench/warning-text';
import { SHIPPED_MODES } from '../support/shipped';

const warningsOf = (systems) => orderWarningsOf(resolveRuleset({ systems, rules: {} }).systems);
const less = (name: string) => classic.systems.filter((system) => system.name !== name);

test.each([...SHIPPED_MODES, ...shippedRulesets().map(modeOf)].map((mode) => [mode.name, mode]))(
  '%s has no warning',
  (_name, mode) => {
    expect(warningsOf(mode.systems)).toEqual([]);
  },
);

test.each([
  'cascade',
  'rising-floor',
  'fading',
  'mirror',
  'wind',
  'bombs',
  'autoplay',
  'focus',
  'hold',
  'spin',
  'time-limit',
])('%s brings none when it is added to Classic', (name) => {
  const added = findSystem(name);
  expect(warningsOf(classic.systems.toSpliced(naturalPlace(classic.systems, added), 0, added))).toEqual([]);
});

test('a system that runs before its sender is told so', () => {
  const systems = less('spawn').flatMap((system) =>
    system.name === 'line-clear' ? [findSystem('spawn'), system] : system,
  );
  const warnings = warningsOf(systems);
  expect(warnings).toEqual([{ kind: 'early', system: 'spawn', thing: 'LinesCleared', source: 'line-clear' }]);
  expect(describeWarning(warnings[0], SYSTEMS)).toMatch(
    /^It runs before line-clear, so a clear no longer saves you at the top/,
  );
});

test.each([
  ['line-clear', { kind: 'missing', system: 'scoring', thing: 'LinesCleared' }],
  ['collision', { kind: 'missing', system: 'lock', thing: 'Grounded' }],
  ['deal', { kind: 'missing', system: 'spawn', thing: 'Queue' }],
  ['spawn', { kind: 'no-pieces' }],
  ['render', { kind: 'no-picture' }],
  ['input', { kind: 'no-keys' }],
  ['game-over', { kind: 'no-end' }],
])('the gap that %s leaves is found', (name, warning) => {
  expect(warningsOf(less(name))).toContainEqual(warning);
});

test("a new system's own event gets a warning with no text written for it", () => {
  const listener = defineSystem({ name: 'listener', description: '', reads: [defineEvent('BellRang')], run() {} });
  expect(warningsOf([...classic.systems, listener]).map((warning) => describeWarning(warning, SYSTEMS))).toEqual([
    expect.stringContaining('BellRang'),
  ]);
});

test.each(['classic', 'zen'])(
  'in %s, a system is placed after what it says it comes after, and is told if it is moved',
  (name) => {
    const { systems } = MODES.get(name)!;
    const late = defineSystem({ name: 'late', description: '', after: ['line-clear'], reads: [PieceLocked], run() {} });
    const place = naturalPlace(systems, late);
    expect(systems[place - 1].name).toMatch(/-clear$/);
    expect(warningsOf(systems.toSpliced(place, 0, late))).toEqual([]);
    expect(warningsOf(systems.toSpliced(place - 1, 0, late))).toEqual([
      { kind: 'not-after', system: 'late', other: systems[place - 1].name },
    ]);
  },
);

test('a system that takes the action of another is told so, unless that one ignores it', () => {
  const taker = defineSystem({ name: 'taker', description: '', actions: ['rotate-180', 'left'], run() {} });
  expect(warningsOf([...classic.systems, taker]).map((warning) => describeWarning(warning, SYSTEMS))).toEqual([
    'input takes “left” too, and gets the presses first.',
  ]);
});

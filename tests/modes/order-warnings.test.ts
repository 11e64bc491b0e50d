import { expect, test } from 'vitest';
import { defineEvent, defineSystem, findSystem } from '../../src/game';
import { modeOf, shippedRulesets } from '../../src/game/tuning';
import classic from '../../src/modes/classic';
import { MODES } from '../../src/modes/catalogue';
import { orderWarningsOf, naturalPlace } from '../../src/rulesets/order-warnings';
import { describeWarning } from '../../src/ui/screens/workbench/warning-text';

const BUILT_IN = ['classic', 'marathon', 'sprint', 'ultra', 'dig', 'zen'].map((name) => MODES.get(name)!);
const less = (name: string) => classic.systems.filter((system) => system.name !== name);

test.each([...BUILT_IN, ...shippedRulesets().map(modeOf)].map((mode) => [mode.name, mode]))(
  '%s has no warning',
  (_name, mode) => {
    expect(orderWarningsOf(mode.systems)).toEqual([]);
  },
);

test.each(['cascade', 'rising-floor', 'fading', 'mirror', 'wind', 'bombs', 'autoplay', 'hold', 'spin', 'time-limit'])(
  '%s brings none when it is added to Classic',
  (name) => {
    const added = findSystem(name);
    expect(orderWarningsOf(classic.systems.toSpliced(naturalPlace(classic.systems, added), 0, added))).toEqual([]);
  },
);

test('a system that runs before its sender is told so', () => {
  const systems = less('spawn').flatMap((system) =>
    system.name === 'line-clear' ? [findSystem('spawn'), system] : system,
  );
  const warnings = orderWarningsOf(systems);
  expect(warnings).toEqual([{ kind: 'early', system: 'spawn', thing: 'LinesCleared', source: 'line-clear' }]);
  expect(describeWarning(warnings[0])).toMatch(/^It runs before line-clear, so a clear no longer saves you at the top/);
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
  expect(orderWarningsOf(less(name))).toContainEqual(warning);
});

test("a new system's own event gets a warning with no text written for it", () => {
  const listener = defineSystem({ name: 'listener', description: '', reads: [defineEvent('BellRang')], run() {} });
  expect(orderWarningsOf([...classic.systems, listener]).map((warning) => describeWarning(warning))).toEqual([
    expect.stringContaining('BellRang'),
  ]);
});

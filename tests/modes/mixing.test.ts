import { expect, test } from 'vitest';
import { embedded, levelOfBoard } from '../../src/formats/level/block-level';
import { orderWarningsOf } from '../../src/rulesets/order-warnings';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import { findSystem, SYSTEMS } from '../../src/rulesets/system-catalogue';
import { createGame } from '../../src/runtime/blocks/create-game';
import { findMode } from '../../src/runtime/blocks/options';
import { modeOf, rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { addSystem } from '../../src/ui/screens/workbench/list-edits';
import { startFrames } from '../support/frames';
import { column, start, tap } from '../support/play';
import { SHIPPED_MODES } from '../support/shipped';
/** A mode's list, after a system has been added to it as the Workbench does. */
function withAdded(mode: string, system) {
  let file = rulesetOf(findMode(mode));
  const list = { entries: file.systems, catalogue: SYSTEMS, edit: (systems) => (file = { ...file, systems }) };
  addSystem(list, system);
  return modeOf(file);
}

const ownTo = (mode: string) =>
  findMode(mode).systems.filter((system) => !findMode('marathon').systems.includes(system));

const MIXES = [
  ...[...ownTo('retro'), ...ownTo('master')].map((system) => ['marathon', system.name]),
  ...ownTo('master').flatMap((system) => (findMode('retro').systems.includes(system) ? [] : [['retro', system.name]])),
  ...ownTo('retro').flatMap((system) => (findMode('master').systems.includes(system) ? [] : [['master', system.name]])),
  ...['hold', 'input', 'bombs', 'focus'].flatMap((name) => [
    ['retro', name],
    ['master', name],
  ]),
];

test.each(MIXES)('%s plays on with %s added, and no action is fought over', (base, name) => {
  const mode = withAdded(base, findSystem(name));
  const kinds = orderWarningsOf(resolveRuleset(mode).systems).map(({ kind }) => kind);
  // Retro has nothing else that lands a piece, as the warning says.
  const lacks = base === 'retro' && name === 'master-fall' ? ['missing'] : [];
  expect(kinds.filter((kind) => kind !== 'early' && kind !== 'not-after')).toEqual(lacks);
  const game = start({ mode, systems: (list) => [...list, findSystem('autoplay')], strict: false });
  game.advance(40_000);
  expect(game.view().lines).toBeGreaterThan(2);
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
});

test.each(SHIPPED_MODES.map((mode) => [mode.name, mode]))('%s has no warning', (_name, mode) => {
  expect(orderWarningsOf(resolveRuleset(mode).systems)).toEqual([]);
});

test('in Marathon, retro-shift takes the sideways keys over from input, which keeps the rest', () => {
  const game = startFrames(60.0988, { mode: withAdded('marathon', findSystem('retro-shift')), queue: 'T' });
  game.press('right');
  expect(game.changes(column, 25)).toEqual([1, 17, 23]);
  tap(game, 'hard-drop');
  expect(game.view().board).toEqual(['.......T..', '......TTT.']);
});

test('a level can have the rules of Retro', () => {
  const level = {
    ...levelOfBoard(['XXX....XXX'], { queue: 'I', count: 1 }),
    ruleset: embedded(rulesetOf(findMode('retro'))),
  };
  const game = createGame({ level });
  game.advance(20_000);
  expect(game.view().status).toBe('won');
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createStream, draw } from '../../src/engine/random';
import { ScriptError } from '../../src/engine/script';
import * as kit from '../../src/kit/cellfall';
import { createGame } from '../../src/runtime';
import { loadScript } from '../../src/runtime/scripts';
import { systemSource } from '../support/scripts';

const stream = createStream(1, 'fuzz');
const pick = (list) => list[draw(stream, list.length)];

const JUNK = [
  ...[
    '0',
    '1',
    '-1',
    '0.5',
    '1e15',
    '-1e15',
    'NaN',
    'Infinity',
    'null',
    'undefined',
    "'__proto__'",
    "'length'",
    "'I'",
    "'left'",
    "'bag'",
  ],
  ...[
    '[]',
    '[0]',
    '[1e15]',
    '{}',
    '{ length: 1e15 }',
    "{ $: 'known', id: 0 }",
    'JSON.parse(\'{"__proto__":{"polluted":1}}\')',
  ],
  ...[
    'world',
    'context',
    'context.random',
    'context.emit',
    '() => 1',
    '() => ({ x: 1, y: 1 })',
    'c.Locked',
    'c.Progress',
    'c.StackChanged',
    'c.raiseStack',
  ],
  ...[
    'piece',
    'piece',
    'cell',
    '{ kind: 1, rotation: 0, x: 3, y: 1e15 }',
    '{ kind: 1, rotation: 0, x: 3, y: 5 }',
    '{ pose: { kind: 2, rotation: 1, x: -1e15, y: 0 }, quarterTurns: 1 }',
  ],
];
const named = (test) =>
  Object.keys(kit)
    .filter((name) => test(kit[name]))
    .map((name) => `c.${name}`);
const CALLS = [
  ...named((value) => typeof value === 'function'),
  ...'all has get store add remove destroy componentsOf'.split(' ').map((name) => `world.${name}`),
];
const [RESOURCES, COMPONENTS] = [named((value) => value.isState), named((value) => value.fields)];
const EVENTS = named((value) => String(Object.keys(value)) === 'name');
const HEAD = 'const [piece] = world.all(c.Piece), [cell] = world.all(c.Locked);';

const callOf = (name: string) =>
  `${name}(${[name.startsWith('c.') && draw(stream, 4) ? 'world' : pick(JUNK), pick(JUNK), pick(JUNK), pick(JUNK)].join()});`;
const anyKey = (object: string) => `${object}[Object.keys(${object}).at(-1 - ${draw(stream, 3)})]`;
const DEEDS = [
  () => callOf(pick(CALLS)),
  () => `${anyKey(`world.get(${pick(RESOURCES)})`)} = ${pick(JUNK)};`,
  () => `${anyKey(`world.store(${pick(COMPONENTS)})`)}[${pick(['piece', 'cell'])}] = ${pick(JUNK)};`,
  () =>
    `context.emit(${pick(EVENTS)}, { rows: ${pick(JUNK)}, lines: ${pick(JUNK)}, points: ${pick(JUNK)}, pose: ${pick(JUNK)} });`,
];

const gameWith = (system) =>
  createGame({ mode: 'versus', seed: 1, board: ['XXX....XXX', 'X.XXXXXXXX'], systems: (list) => [system, ...list] });

/** How a game ends up, or fails. With `isWatched`, it is drawn, played in short steps, and undone on the way. */
function outcomeOf(system, isWatched: boolean) {
  try {
    const game = gameWith(system);
    for (let step = 0; step < 3; step++) {
      game.give('hard-drop', 1);
      game.give('hard-drop', 0);
      const snapshot = isWatched && game.snapshot();
      if (snapshot) {
        game.advance(200);
        game.restore(snapshot);
        game.advance(37);
      }
      game.advance(snapshot ? 163 : 200);
    }
    return game.hash();
  } catch (error) {
    return error.message;
  }
}

const usual = outcomeOf(kit.defineSystem({ name: 'mine', everyMs: 150, run: () => undefined }), false);
const SHARED = [Object.prototype, Array.prototype, Function.prototype, kit];
const sharedNow = () => JSON.stringify([SHARED.map((each) => Object.getOwnPropertyNames(each)), kit]);
const before = sharedNow();

async function expectNoHarm() {
  const { default: idle } = await loadScript(systemSource('everyMs: 150, run() {}'));
  expect([sharedNow(), outcomeOf(idle, true)]).toEqual([before, usual]);
}

test('whatever a script does to its game, that is the same after an undo, and nothing else is touched', async () => {
  const outcomes = new Set();
  for (let round = 0; round < Number(process.env.ROUNDS ?? 250); round++) {
    const deeds = Array.from({ length: 3 }, () => `try { ${pick(DEEDS)()} } catch {}`).join('\n');
    const source = systemSource(`everyMs: 150, emits: [${EVENTS.join()}], run(world, context) { ${HEAD} ${deeds} }`);
    const { default: system } = await loadScript(source);
    const outcome = outcomeOf(system, false);
    expect(outcomeOf(system, true), deeds).toBe(outcome);
    outcomes.add(outcome);
  }
  expect(outcomes.size).toBeGreaterThan(50);
  await expectNoHarm();
});

test('no export lets a stat or a frame change the game', async () => {
  const likely = [
    'world, piece, 1',
    'world, cell, 0',
    'world, 0, 5',
    'world, 50, "bag", () => 0',
    'world, [0]',
    'world, () => null',
    'world, "left", 1',
    'world, c.poseOf(world, piece)',
    'world, 0, () => true',
  ];
  for (const name of CALLS.filter((each) => each.startsWith('c.'))) {
    const calls = likely.map((values) => `try { ${name}(${values}); } catch {}`).join('');
    const { default: system } = await loadScript(
      systemSource(
        `phase: 'frame', run(world) { ${HEAD} ${calls} }, stats: { s: { label: 'S', value(world) { ${HEAD} ${calls} return 1; } } }`,
      ),
    );
    const game = gameWith(system);
    game.press('right');
    const hash = game.hash();
    game.draw();
    game.stats();
    expect(game.hash(), name).toBe(hash);
  }
});

test('a mod with slips in its text is refused with its name, or plays', async () => {
  const sources = readdirSync('src/systems/mods').map((file) =>
    readFileSync(`src/systems/mods/${file}`, 'utf8')
      .split(/(\w+|\W)/)
      .filter(Boolean),
  );
  const counts = { refused: 0, loaded: 0 };
  for (let round = 0; round < 200; round++) {
    const parts = [...pick(sources)];
    parts.splice(draw(stream, parts.length), draw(stream, 2), pick([...parts, ...JUNK]));
    const { default: system, error } = await loadScript(parts.join('')).catch((error) => ({ error }));
    if (error) expect(error).toBeInstanceOf(ScriptError);
    else if (system?.run) expect(outcomeOf(system, true), parts.join('')).toBe(outcomeOf(system, false));
    counts[error ? 'refused' : 'loaded']++;
  }
  expect(Math.min(counts.refused, counts.loaded)).toBeGreaterThan(20);
  await expectNoHarm();
});

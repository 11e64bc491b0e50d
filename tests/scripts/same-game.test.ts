import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fireCues } from '../../src/engine/presentation/cues';
import { MODES } from '../../src/modes/catalogue';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';
import { createGame, defineSystem, findSystem, playReplay } from '../../src/runtime';
import { loadScript } from '../../src/runtime/scripts';
import { systemSource } from '../support/scripts';

const copyOf = async ({ name }) => (await loadScript(readFileSync(SYSTEMS.fileOf(name), 'utf8'), name)).default;
const autoplay = findSystem('autoplay');
const AT_ONCE = { rules: { pace: 8 }, seed: 5, handling: { lockGuardMs: 0, bounceGuardMs: 0 } };

/** All that can be seen and heard of some seconds of play. */
function traceOf(options, seconds = 5) {
  const [game, trace, events] = [createGame({ ...AT_ONCE, ...options }), [], []];
  game.listen((event) => events.push({ ...event, timeMs: 0 }));
  for (let step = 0; step < seconds * 4; step++) {
    if (step === 2) for (const action of ['hold', 'focus', 'take-garbage']) game.give(action, 3);
    game.advance(250);
    const owners = game.systems.map(({ system }) => system);
    const cues = fireCues(game.world, owners, events.splice(0)).map(({ text, sound, effect }) =>
      String([JSON.stringify(text), sound, effect]),
    );
    trace.push([game.hash(), Object.values(game.draw()).join(), game.stats(), new Set(cues)]);
  }
  return { game, trace };
}

const checked = new Set();

async function expectSame(options, systems, seconds?: number) {
  const copies = await Promise.all(systems.map((system) => (checked.has(system) ? system : copyOf(system))));
  for (const system of systems) checked.add(system);
  const added = systems.includes(autoplay) ? [] : [autoplay];
  const [ours, theirs] = [systems, copies].map((list) =>
    traceOf({ ...options, systems: () => [...added, ...list] }, seconds),
  );
  expect(theirs.trace).toEqual(ours.trace);
  return ours.game;
}

const STARTS = {
  dig: { board: [] },
  'co-op': { board: Array(2).fill('XXX....XXXXXX....XXX') },
  sand: { board: ['r'.repeat(60)] },
  pairs: { board: ['rrrggg'], queue: 'rrgg' },
};

test.each([...MODES.values()].map((mode) => [mode.name, mode]))(
  '%s plays the same with its systems as scripts',
  async (_name, mode) => {
    const usual = { board: ['XXX....XXX', 'XXX....XXX'], queue: 'II' };
    const game = await expectSame({ mode: mode.name, ...usual, ...STARTS[mode.name] }, mode.systems);
    expect(game.view().lines).toBeGreaterThan(0);
  },
);

test('so does every other system', async () => {
  const usual = MODES.get('marathon').systems;
  const rest = [...SYSTEMS.values()].filter((system) => !checked.has(system));
  expect(rest.map(({ name }) => name)).toEqual(expect.arrayContaining(['bombs', 'cascade', 'fading', 'focus']));
  for (const system of rest)
    await expectSame(
      { mode: 'marathon', board: ['XXX....XXX'], targets: ['*.........'], queue: 'I' },
      usual.toSpliced(usual.indexOf(findSystem('perfect-clear')), 0, system),
      9,
    );
});

// The bounty is a system of the match, and is tested with the teams.
test.each(readdirSync('examples/scripts').filter((file) => file !== 'bounty.ts'))(
  'the example %s changes the game, and its replay needs nothing else',
  async (file) => {
    const { default: system } = await loadScript(readFileSync(`examples/scripts/${file}`, 'utf8'));
    const [plain, game] = [[], [system]].map((added) =>
      createGame({ seed: 1, board: ['XXXXXXXXX.'], systems: (list) => [...list, ...added] }),
    );
    for (const each of [plain, game]) {
      for (const action of ['fire', 'hard-drop']) each.give(action, 1);
      each.advance(1000);
    }
    expect(game.draw()).not.toEqual(plain.draw());
    expect(playReplay(JSON.parse(JSON.stringify(game.replay()))).hash()).toBe(game.hash());
  },
);

test.each([
  ["world.clock.status = 'won'; c.addPoints(world, c.statOf(world, 'bonus'));", 500],
  ['state.n = 7; c.addPoints(world, 1); c.addPoints(world, state.n);', 8],
  ['const { waiting } = world.get(c.InputBuffer); takeInput(); c.addPoints(world, 10 + waiting.length);', 10],
  ['emit(c.StackChanged, { fields: 3, index: 2 }); c.addPoints(world, read(c.StackChanged)[0]?.index ?? 0);', 2],
  ['emit(c.StackChanged, { constructor: 4 }); c.addPoints(world, read(c.StackChanged)[0]?.constructor ?? 0);', 4],
])('a script and the game see the same in %s', async (body, points) => {
  const bonus = { label: 'Bonus', value: ({ clock }) => (clock.status === 'won' ? 500 : 0) };
  const judge = defineSystem({ name: 'judge', stats: { bonus }, run() {} });
  const { default: mine } = await loadScript(
    systemSource(`state: { n: 0 }, actions: ['zap'], emits: [c.StackChanged], mayRead: [c.StackChanged],
      run(world, { state, takeInput, emit, read }) { if (world.get(c.Progress).score === 0) { ${body} } }`),
  );
  const game = createGame({ mode: 'zen', systems: (list) => [...list, judge, mine] });
  game.press('zap');
  game.advance(2);
  expect(game.view().score).toBe(points);
});

import { describe, expect, test } from 'vitest';
import { ScriptSteps } from '../../src/components/script-steps';
import { scriptErrorOf } from '../../src/engine/script';
import { createGame } from '../../src/runtime';
import { loadScript } from '../../src/runtime/scripts';

/** `top` is line 2, `run` line 5, and `more` line 7. */
const sourceOf = ({ top = '', run = '', more = '' }) => `import * as c from 'cellfall';
${top}
export default c.defineSystem({ name: 'mine', everyMs: 100, state: { n: 0 }, emits: [c.StackChanged],
  run(world, context) { const { state, emit, random } = context;
    ${run}
  },
  ${more}
});`;

async function gameWith(parts) {
  const { default: system } = await loadScript(sourceOf(parts), 'trial');
  return createGame({ seed: 1, board: ['XXX.......'], systems: (list) => [...list, system] });
}

async function failureOf(parts) {
  try {
    const game = await gameWith(parts);
    game.advance(1000);
    game.frame();
    game.stats();
  } catch (error) {
    return scriptErrorOf(error) ?? error;
  }
  return null;
}

const stat = (code: string) => `stats: { s: { label: 'S', value(world, { state }) { ${code}; return 1; } } },`;
const framed = (code: string) => `everyMs: undefined, emits: [], phase: 'frame', run(world) { ${code} },`;

describe.each([
  [
    'a mistake',
    [
      [{ top: 'const a = ;' }, 2, /Unexpected token/],
      [{ top: "import { tryShfit } from 'cellfall'; tryShfit;" }, 2, /Did you mean "tryShift"/],
      [{ top: "import { createGame } from 'cellfall'; createGame;" }, 2, /no "createGame" for scripts/],
      [{ top: "import 'node:fs';" }, 2, /only import from 'cellfall'/],
      [{ top: 'await 1;' }, 2, /can't wait/],
      [{ more: 'phase: 5' }, 3, /phase must be/],
      [{ run: 'const n: number = wrold.x;' }, 5, /wrold.* is not defined/],
      [{ run: 'c.addCell(world, 0.5, 1);' }, 5, /two whole numbers/],
      [{ run: 'emit(c.PieceHeld, {});' }, 5, /add PieceHeld to its "emits"/],
      [{ run: 'c.poseOf(world, 999);' }, 5, /one from world.all\(Piece\)/],
      [{ run: "c.defineComponent('Late');" }, 5, /at the top of the script/],
      [{ run: 'world.get(c.Progress).score = NaN;' }, undefined, /Progress.score must be a number/],
      [{ run: "world.clock.status = 'over';" }, 5, /world.clock.status must be/],
      [{ run: 'c.addPoints(world, state.nope);' }, 5, /points must be a number/],
      [{ run: "world.get(c.Queue).pieces = '??';" }, undefined, /Queue.pieces must be/],
      [{ more: 'stats: { s: { label() {}, value: () => 1 } },' }, undefined, /What label returns must be text/],
      [{ more: "stats: { s: { label: 'S', value() {} } }," }, undefined, /What value returns must be a number/],
      [
        { more: "stats: { s: { label: 'S', value: () => 1, status: () => ({ phrase: '{0}', facts: [] }) } }," },
        undefined,
        /What status returns/,
      ],
      [{ more: 'params: { a: { default: true, description: 5 } },' }, 3, /description must be text/],
      [{ run: 'throw NaN;' }, undefined, /NaN/],
      [{ run: 'throw new Error();' }, 5, /no text/],
      [
        { run: 'world.get(c.Progress).score = NaN; try { c.stackHeightOf(world); } catch {}' },
        undefined,
        /Progress.score must be/,
      ],
      [{ run: 'state.f = () => 1;' }, undefined, /plain data/],
    ],
  ],
  [
    'what would differ between machines',
    [
      [{ run: 'if (false) Math.random();' }, 5, /Use random\(count\)/],
      [{ run: "Math['ran' + 'dom']();" }, 5, /Use random\(count\)/],
      [{ top: 'const now = Date.now();' }, 2, /Use world.clock.timeMs/],
      [{ run: 'globalThis.Date.now();' }, 5, /Use world.clock.timeMs/],
      [{ run: 'world.get(c.DrawList);' }, 5, /Only the run of a frame system/],
      [{ run: 'world.store(c.Position).x[world.all(c.Locked)[0]] = 7;' }, undefined, /moveCells/],
      [{ more: stat('state.n++') }, undefined, /Only the run of a tick system may change its state/],
      [{ more: stat("world.clock.status = 'won'") }, 7, /Only the run of a tick system may change the clock/],
      [{ more: stat('c.raiseStack(world)') }, 7, /Only the run of a tick system may call raiseStack/],
      [{ more: 'stats: { s: { label: "S", value: c.raiseStack } },' }, undefined, /Only the run of a tick system/],
      [{ more: 'everyMs: undefined, dueAtMs: (_, { random }) => random(9),' }, 7, /may call random/],
      [{ more: framed('world.get(c.Progress).score++') }, undefined, /may change Progress/],
      [{ more: framed('world.store(c.Color).kind.fill(1)') }, undefined, /may change Color/],
      [{ more: framed('world.create()') }, 7, /may call create/],
    ],
  ],
  [
    'state that is kept outside',
    [
      [{ top: 'let [a, b] = [0, 1];', run: '[a, b] = [b, a];' }, 2, /system's state/],
      [{ top: 'let count = 0;', run: 'count++;' }, 2, /"count" has changed. Keep what changes in the system's state/],
      [{ top: 'export let count = 0;', run: 'count++;' }, 5, /system's state/],
      [{ top: 'const seen = [];', run: 'seen.push(1);' }, 5, /system's state/],
      [{ top: 'const { deep } = { deep: { a: { b: 1 } } };', run: 'deep.a.b++;' }, 5, /system's state/],
      [{ top: 'const seen = new Map();', run: 'seen.set(1, 1);' }, 5, /system's state/],
      [{ top: 'const seen = new Int32Array(4);', run: 'seen[1]++;' }, 2, /system's state/],
      [{ top: 'const next = (() => { let n = 0; return () => n++; })();', run: 'next();' }, 2, /system's state/],
      [{ top: 'const next = ((n = 0) => () => ++n)();', run: 'next();' }, 2, /system's state/],
      [{ top: 'if (true) { var n = 0; }', run: 'n++;' }, 2, /system's state/],
      [{ top: 'class A { static n = 0; }', run: 'A.n++;' }, 5, /system's state/],
      [{ top: 'const ids = (function* () { for (let n = 0; ; ) yield n++; })();', run: 'ids.next();' }, 2, /"ids" has/],
      [{ top: 'const kept = { left: [1, 2].values() };', run: 'for (const each of kept.left);' }, 2, /"kept" has/],
      [{ top: 'class A { #n = 0; }' }, 2, /#n could change.*system's state/],
      [{ top: 'class A {}; const a = new A();', run: 'A.prototype.n = 1;' }, 5, /system's state/],
      [{ top: 'const a = Object.create({ seen: [] });', run: 'a.seen.push(1);' }, 5, /system's state/],
      [{ run: 'globalThis.count = 1;' }, 5, /system's state/],
      [{ run: 'c.STANDARD_KEYS.left.label = "Mine";' }, 5, /read-only/],
    ],
  ],
  [
    'too much',
    [
      [{ top: 'for (;;);' }, 2, /over 1,000,000 steps/],
      [{ run: 'while (true) state.n++;' }, 5, /over 1,000,000 steps/],
      [{ run: 'for (;;) try { for (;;) world.all(c.Piece); } catch {}' }, 5, /steps/],
      [{ run: "/(a+)+b/.test('a'.repeat(60));" }, 5, /steps/],
      [{ run: 'Array(2 ** 32 - 1).indexOf(1);' }, 5, /steps/],
      [{ run: '[Array(2 ** 32 - 1)].flat();' }, 5, /steps/],
      [{ run: "'a'.repeat(1e6).indexOf('a'.repeat(5e5) + 'b');" }, 5, /steps/],
      [{ run: 'const all = []; for (;;) all.push({ a: [1, 2, 3] });' }, 5, /4 MB of memory/],
      [{ run: 'try { new ArrayBuffer(1e8); } catch {}' }, undefined, /4 MB of memory/],
      [{ run: 'const deeper = () => deeper() + 1; deeper();' }, 5, /stack overflow/],
      [{ run: "JSON.parse('['.repeat(1e5));" }, 5, /stack overflow/],
      [{ run: 'let a = []; for (let i = 0; i < 2e4; i++) a = [a]; JSON.stringify(a);' }, undefined, /stack overflow/],
      [{ run: "Function('('.repeat(1e5))();" }, undefined, /stack overflow/],
      [{ run: "RegExp('('.repeat(1e5));" }, 5, /stack overflow|too many/],
      [{ run: 'c.raiseStack(world, 0, 1e9);' }, 5, /rows to raise/],
      [{ run: "c.fillQueue(world, 1e12, 'bag', random);" }, 5, /from 0 to 1000/],
      [{ run: 'world.clock.timeMs--;' }, 5, /timeMs can't be changed/],
      [{ run: 'world.get(c.Well).width = 1e9;' }, undefined, /Well can't be changed/],
      [{ run: 'for (let i = 0; i < 2e5; i++);', more: 'everyMs: 1,' }, undefined, /steps in a second/],
      [{ top: "for (let i = 0; ; i++) c.defineEvent('E' + i);" }, 2, /at most 200 things/],
      [{ top: `// ${'x'.repeat(30_000)}` }, undefined, /the limit is 30000/],
    ],
  ],
  [
    'what is not its own',
    [
      [{ run: 'c.gridOf(world);' }, 5, /not a function/],
      [{ run: 'c.stackHeightOf({ get: () => ({}), versionOf: () => 1 });' }, 5, /Only plain data/],
      [{ run: "world.get({ name: 'Seed', isState: true });" }, 5, /A resource must be/],
      [{ run: "world.store({ name: 'Piece', fields: {}, index: '__proto__' });" }, 5, /A component must be/],
      [{ run: 'world.store(c.Piece).owner.buffer.transfer();' }, 5, /not a function/],
      [{ run: "fetch('/');" }, 5, /fetch.* is not defined/],
      [{ run: "world.all.constructor('return process')();" }, 5, /process.* is not defined/],
    ],
  ],
])('%s is refused, with the script, the line and the cause', (_kind, cases) => {
  test.each(cases)('%j', async (parts, line, reason) => {
    const failure = await failureOf(parts);
    expect(failure?.message).toMatch(reason);
    expect([failure.script.name, failure.line]).toEqual(['trial', line]);
    // And the sandbox is none the worse.
    expect(await failureOf({ run: 'const down = (n) => n && down(n - 1) + 1; state.n = down(300);' })).toBeNull();
  });
});

test('an endless loop is stopped at the same step, whatever has run before', async () => {
  const { scriptConsole } = await import('../../src/engine/script');
  const { write } = scriptConsole;
  const lastOf = async (stats: number) => {
    let last;
    scriptConsole.write = (text) => (last = text);
    const game = await gameWith({
      run: 'for (let i = 0; ; i++) if (i % 101 === 0) console.log(i);',
      more: stat('for (let i = 0; i < 777; i++);'),
    });
    for (let count = 0; count < stats; count++) game.stats();
    expect(() => game.advance(100)).toThrow(/steps/);
    return last;
  };
  const lasts = [await lastOf(0), await lastOf(1), await lastOf(7)];
  scriptConsole.write = write;
  expect(lasts).toEqual(Array(3).fill(lasts[0]));
  expect(Number(lasts[0])).toBeGreaterThan(100_000);
});

test.each([
  ['a pattern', 'const pattern = /a/g;', "state.n += pattern.exec('aaaa')?.index ?? 9;"],
  ['a prototype', '', 'state.n += Object.prototype.seen = (Object.prototype.seen ?? 0) + 1;'],
  [
    'the column of an entity that is gone',
    "const Note = c.defineComponent('Note', { n: 'i32' });",
    'state.n += ++world.store(Note).n[900];',
  ],
  [
    'the end of a column’s buffer',
    '',
    'const all = new Uint8Array(world.store(c.Piece).owner.buffer); state.n += ++all[all.length - 1];',
  ],
])('what is hidden in %s reaches neither another game nor another time', async (_where, top, run) => {
  const [straight, undone] = [await gameWith({ top, run }), await gameWith({ top, run })];
  straight.advance(1000);
  undone.advance(300);
  const snapshot = undone.snapshot();
  undone.advance(500);
  undone.restore(snapshot);
  undone.advance(700);
  expect(undone.hash()).toBe(straight.hash());
});

test('a column’s buffer has nothing of another game', async () => {
  const run = 'state.n = new Uint8Array(world.store(c.Color).kind.buffer).reduce((sum, byte) => sum + byte);';
  const [first, second] = [await gameWith({ run }), await gameWith({ run })];
  first.advance(100);
  (await gameWith({ run: 'world.store(c.Color); world.store(c.Piece); world.store(c.Position);' })).advance(100);
  second.advance(100);
  expect(second.hash()).toBe(first.hash());
});

test('nor has it after too many stores were refused', async () => {
  const game = await gameWith({
    top: "const all = Array.from({ length: 70 }, (_, at) => c.defineComponent('C' + at, { v: 'f64' }));",
    more: framed(`world.get(c.DrawList, 0);
      for (const each of all) try { world.store(each); } catch {}
      throw world.get(c.DrawList, 0).tile.buffer.byteLength < 2 ** 20 ? 'Its own' : 'The whole arena';`),
  });
  expect(() => game.frame()).toThrow('Its own');
});

test.each(['c.poseOf(world, 999)', 'c.addPoints(world, { f() {} })'])(
  'a write outlasts a caught error of %s',
  async (call) => {
    const game = await gameWith({ run: `world.get(c.Progress).score += 5; try { ${call}; } catch {}` });
    game.advance(300);
    expect(game.view().score).toBe(15);
  },
);

test('the status is cheap to read, follows the game, and may be set as any field may', async () => {
  const game = await gameWith({
    run: `for (let i = 0; i < 2e4; i++) state.before = world.clock.status;
      Object.assign(world.clock, { ...world.clock, status: 'won' });
      state.after = world.clock.status;`,
  });
  game.advance(300);
  expect(game.view().status).toBe('won');
  expect(game.snapshot().resources['system:mine'].state).toMatchObject({ before: 'playing', after: 'won' });
});

test('state may hold what a system’s may, and scratch variables are no state', async () => {
  const game = await gameWith({
    top: 'export const PATTERN = /a/g, unchanged = 2; outer: for (;;) for (const { a = 1 } of [{}]) break outer; function scratch() { let n = 0; const all = []; [1].forEach(() => all.push(n++)); return n; } scratch();',
    run: "state.n += scratch() + unchanged + 'aa'.replace(PATTERN, '').length; state.odd = [c.NEVER, new Set([1]), { $: 'world' }];",
  });
  game.advance(200);
  expect(game.snapshot().resources['system:mine'].state).toEqual({
    n: 6,
    odd: [Infinity, new Set([1]), { $: 'world' }],
  });
});

test('a run that changes nothing is charged as if it had been made, and one that draws or writes is always made', async () => {
  const idle = 'if (world.all(c.Locked).length > 3) state.n++;';
  // Two scripts, so that the second has nothing to repeat when the first has.
  const [early, late] = [await gameWith({ run: idle }), await gameWith({ run: `${idle} ` })];
  early.advance(12_000);
  late.restore(early.snapshot());
  const steps = [early, late].map((game) => {
    const before = game.world.get(ScriptSteps).total;
    game.advance(500);
    game.press('hard-drop');
    game.advance(1000);
    expect(game.snapshot().resources['system:mine'].state.n).toBe(10);
    return game.world.get(ScriptSteps).total - before;
  });
  expect(steps[0]).toBe(steps[1]);

  const scorer = await gameWith({ run: 'if (random(2) === 0) c.addPoints(world, 1);' });
  scorer.advance(10_000);
  expect(scorer.view().score).toBeGreaterThan(30);
  expect(scorer.view().score).toBeLessThan(70);
});

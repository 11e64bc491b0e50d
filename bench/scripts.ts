// What the sandbox costs: each shipped mod as a script, and the longest that a bad script holds the thread.
import { readdirSync, readFileSync } from 'node:fs';
import { createGame, findSystem, playReplay } from '../src/runtime';
import { loadScript } from '../src/runtime/scripts';
import { percentile, report } from './measure';

const SECONDS = 60;
const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

for (const file of readdirSync('src/systems/mods')) {
  const { default: mod } = await loadScript(readFileSync(`src/systems/mods/${file}`, 'utf8'));
  const added = mod.name === 'autoplay' ? [mod] : [findSystem('autoplay'), mod];
  const systems = (list) => list.toSpliced(list.indexOf(findSystem('perfect-clear')), 0, ...added);
  // A tall stack is what makes a frame costly.
  const board = Array.from({ length: 8 }, (_, row) => (row % 2 ? '.XXXXXXXX.' : 'X.XXXXXX.X'));
  const game = createGame({ mode: 'marathon', seed: 1, board, systems, rules: { pace: 2 } });
  const frames: number[] = [];
  while (frames.length < SECONDS * 60 && game.view().status === 'playing') {
    const startMs = performance.now();
    game.advance(1000 / 60);
    game.draw();
    game.stats();
    frames.push(performance.now() - startMs);
  }
  const replay = game.replay();
  const times = Array.from({ length: 5 }, () => {
    const startMs = cpuMs();
    playReplay(replay);
    return cpuMs() - startMs;
  });
  report(`${mod.name}: a frame's ticks, drawing and stats, 99th percentile`, percentile(frames, 0.99), 'ms');
  report('  its replay verifies at', replay.result.timeMs / percentile(times, 0.5), 'times real time');
}

const HOLDS = {
  'an endless loop': 'for (;;);',
  'endless calls into the game': 'for (;;) world.all(Locked);',
  'endless allocation': 'for (const all = []; ; ) all.push([all]);',
  'a runaway pattern': "/(a+)+b/.test('a'.repeat(60));",
  'sorting without end': 'for (const all = Array.from({ length: 5e4 }, (_, at) => at ^ 777); ; ) all.sort();',
  'comparing huge texts': "const [a, b] = ['a', 'a'].map((text) => text.repeat(6e5)); for (;;) if (a < b) break;",
  'copying a huge object': 'const big = { ...Array(2e4).fill(0) }; for (;;) ({ ...big });',
};
for (const [what, code] of Object.entries(HOLDS)) {
  const source = `import { defineSystem, Locked } from 'cellfall';
    export default defineSystem({ name: 'bad', run(world) { ${code} } });`;
  const { default: bad } = await loadScript(source);
  const [game, startMs] = [createGame({ systems: (list) => [...list, bad] }), performance.now()];
  try {
    game.advance(1);
  } catch {
    report(`held by ${what}`, performance.now() - startMs, 'ms');
  }
}

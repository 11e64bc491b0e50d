import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { createGame } from 'cellfall';
import { afterAll, beforeAll, expect, test } from 'vitest';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const run = (...args: string[]) => spawnSync(process.execPath, [bin.cellfall, ...args], { encoding: 'utf8' });

let server: ReturnType<typeof spawn>;
let address: URL;

beforeAll(async () => {
  server = spawn(process.execPath, [bin.cellfall, '--port', '0', '--no-open']);
  address = new URL(/http\S+/.exec(String(await once(server.stdout!, 'data')))![0]);
}, 60_000);
afterAll(() => void server.kill());

test('it serves the site on 127.0.0.1, and nothing beside it', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  const page = await fetch(address);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(await page.text()).toContain('<title>Cellfall</title>');
  const again = await fetch(address, { headers: { 'if-none-match': page.headers.get('etag')! } });
  expect(again.status).toBe(304);
  const script = await fetch(
    `${address}assets/${readdirSync('dist/site/assets').find((name) => name.endsWith('.js'))}`,
  );
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'cache-control': 'max-age=31536000, immutable',
    'content-type': 'text/javascript; charset=utf-8',
    'x-content-type-options': 'nosniff',
  });
  expect((await fetch(`${address}assets/gone.js`)).headers.get('cache-control')).toBeNull();
  expect((await fetch(`${address}..%2f..%2fpackage.json`)).status).toBe(404);
});

test('an odd request does not stop it', async () => {
  expect((await fetch(address, { headers: { range: 'bytes=9-1' } })).status).toBe(200);
  expect((await fetch(`${address}%E0%A4%A`)).status).toBe(404);
});

test('it follows a file that is renamed, as in a rebuild', async () => {
  const [before, after] = ['before', 'after'].map((name) => `${name}-${process.pid}.txt`);
  writeFileSync(`dist/site/${before}`, 'here');
  const statusOf = async (name: string) => (await fetch(`${address}${name}`)).status;
  expect(await statusOf(before)).toBe(200);
  renameSync(`dist/site/${before}`, `dist/site/${after}`);
  const statuses = [await statusOf(before), await statusOf(after)];
  rmSync(`dist/site/${after}`);
  expect(statuses).toEqual([404, 200]);
});

test("simulate's table keeps the largest figures apart", () => {
  const ruleset = JSON.parse(readFileSync('src/modes/rulesets/landslide.json', 'utf8'));
  ruleset.systems.find(({ name }) => name === 'speed').params = { levelBy: 'score', levelEvery: 1 };
  Object.assign(ruleset.well, { width: 4, pieces: 'O' });
  const file = join(mkdtempSync(join(tmpdir(), 'cellfall-')), 'steep.json');
  writeFileSync(
    file,
    JSON.stringify({ ...ruleset, systems: ruleset.systems.filter(({ name }) => name !== 'rising-floor') }),
  );
  const { stdout } = run('simulate', file, '--games', '1', '--cap', '60');
  rmSync(dirname(file), { recursive: true });
  expect(stdout).toMatch(/score( +9007199254740991){3}\n/);
});

test('a taken port gets a clear error', () => {
  const { status, stderr } = run('--port', address.port, '--no-open');
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${address.port} is already in use`)]);
});

test('--help and --version answer', () => {
  expect(run('--version').stdout).toBe(`${version}\n`);
  expect(run('--help').stdout).toMatch(/--port.*4817[^]*--no-open/);
});

test.each([
  [['--port', 'eighty'], '--port must be a whole number from 0 to 65535; got "eighty"'],
  [['--port', '70000'], '--port must be'],
  [['simulate'], 'simulate takes one mode or ruleset file'],
  [['simulate', 'chess'], '"chess" is neither a file nor one of'],
  [['simulate', 'zen', '--games', '0'], '--games must be a whole number from 1 to 100000; got 0'],
  [['simulate', 'package.json'], 'package.json: This is not a Cellfall ruleset'],
  [['verify'], 'verify takes one or more replays'],
  [['verify', 'nowhere.json'], 'nowhere.json: There is no such file'],
  [['verify', 'src/modes/rulesets/blackout.json'], 'not a Cellfall replay: its format is "cellfall-ruleset"'],
  [['--prot', '80'], "Unknown option '--prot'"],
])('%j is refused', (args, message) => {
  const { status, stderr } = run(...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("simulate gives the same figures twice, and a ruleset file's beside its base mode's", () => {
  const args = [
    'simulate',
    'src/modes/rulesets/blackout.json',
    '--games',
    '3',
    '--seed',
    '5',
    '--pace',
    '4',
    '--cap',
    '20',
  ];
  const { stdout, stderr } = run(...args, '--json');
  const { results } = JSON.parse(stdout);
  expect(results).toMatchObject([
    { name: 'Blackout', games: 3, won: 3, lines: { low: 20 } },
    { name: 'sprint', games: 3, capped: 3, timeMs: { median: 20_000 } },
  ]);
  expect(stderr).toBe('');
  const { low, median, high } = results[0].score;
  expect(run(...args).stdout).toMatch(new RegExp(`Blackout: 3 won[^]*score +${low} +${median} +${high}`));
});

test('simulate offers the bot for rules that the autoplayer does not know, and the bot says when it never won', () => {
  const args = ['simulate', 'spin doctor', '--games', '1', '--cap', '10', '--pace', '1'];
  expect(run(...args).stdout).toMatch(/Spin Doctor: 0 won[^]*With --bot/);
  expect(run(...args, '--bot', '1').stdout).toMatch(/by the bot at level 1 [^]*the bot never reached/);
});

test('solve counts the queues that clear a board, and names those that fail', () => {
  const board = 'XXXXXXXX../XXXXXXXX..';
  expect(run('solve', board, '--queue', '[OT]', '--lines', '2').stdout).toBe(
    '50.00%: 1 of 2 queues clear 2 rows.\nThese fail: T\n',
  );
  expect(run('solve', board).stderr).toContain('solve needs a queue');
});

const SPRINT = 'tests/fixtures/replays/sprint.json';

test('verify prints the result of a file or a link', async () => {
  const replay = JSON.parse(readFileSync(SPRINT, 'utf8'));
  expect(run('verify', SPRINT)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^sprint: won at \d:.*lines 4\d/),
  });
  const link = `https://example.org/#replay=${deflateSync(JSON.stringify(replay)).toString('base64url')}`;
  expect(JSON.parse(run('verify', link, '--json').stdout)).toEqual({ mode: 'sprint', ...replay.result });
});

test('verify fails, naming the time, where a hash differs', () => {
  const replay = JSON.parse(readFileSync(SPRINT, 'utf8'));
  replay.stretches[2].inputs = '';
  const path = join(mkdtempSync(join(tmpdir(), 'cellfall-')), 'altered.json');
  writeFileSync(path, JSON.stringify(replay));
  expect(run('verify', path)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('At 0:30.000') });
  rmSync(dirname(path), { recursive: true });
});

test("verify takes several files, and says of each whether the rules were its mode's own", () => {
  const game = createGame({ mode: 'sprint', board: ['XXX....XXX'], queue: 'I', rules: { goalLines: 1 } });
  game.press('hard-drop');
  game.advance(1);
  const preset = join(mkdtempSync(join(tmpdir(), 'cellfall-')), 'preset.json');
  writeFileSync(preset, JSON.stringify(game.replay()));
  const files = [preset, ...['classic', 'changes', 'marathon'].map((name) => `tests/fixtures/replays/${name}.json`)];
  const { status, stdout } = run('verify', ...files);
  expect([status, ...stdout.match(/The rules were.*/g)!]).toEqual([
    0,
    "The rules were not the mode's own: it began from a preset board.",
    "The rules were the mode's own.",
    "The rules were not the mode's own: its systems were changed in mid-game.",
    "The rules were not the mode's own: speed.startLevel differs.",
  ]);
  const failed = run('verify', 'nowhere.json', preset, '--json');
  expect([failed.status, ...JSON.parse(failed.stdout)]).toMatchObject([
    1,
    { file: 'nowhere.json', error: 'There is no such file.' },
    { file: preset, status: 'won', timeMs: 1, otherRules: 'it began from a preset board' },
  ]);
  rmSync(dirname(preset), { recursive: true });
});

test("no other command loads the server's packages", () => {
  const hook = 'export const resolve = (name, _, next) => (console.error(name), next(name))';
  const register = `import { register } from 'node:module'; register(${JSON.stringify(`data:text/javascript,${hook}`)})`;
  const args = ['--import', `data:text/javascript,${register}`, bin.cellfall, 'verify', SPRINT];
  const loaded = spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr;
  expect(loaded).toContain('bitecs');
  expect(loaded).not.toMatch(/\/(host|site-files)-|libsql|piscina/);
});

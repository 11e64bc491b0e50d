import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../support/fixtures';

const CELLFALL = 'dist/cli/cellfall.js';
const run = (args: string[], input?: string) =>
  spawnSync(process.execPath, [CELLFALL, ...args], { encoding: 'utf8', input });
const smallBot = (habit: string) => `"${process.execPath}" tests/package/small-bot.js ${habit}`;
const duel = (a: string, b: string, ...flags: string[]) =>
  JSON.parse(run(['duel', a, b, '--games', '1', '--think', '0', '--timeout', '60', '--json', ...flags]).stdout);

test('two levels play at one pace, the same each time, and their replays verify', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cellfall-'));
  const result = duel('7', '1', '--games', '2', '--seed', '5', '--replays', folder);
  expect(result.wins).toEqual([2, 0]);
  expect(Math.abs(result.games[0].pieces[0] - result.games[0].pieces[1])).toBeLessThanOrEqual(1);
  expect(duel('7', '1', '--seed', '6').games).toEqual([result.games[1]]);
  expect(run(['verify', join(folder, readdirSync(folder)[0])]).stdout).toBe(
    'A match that stands 1–0.\nEvery hash matches.\n',
  );
  rmSync(folder, { recursive: true });
});

test('the command reviews a replay as the library does', async () => {
  const file = 'tests/fixtures/formats/match-1.json';
  const { reviewReplay } = await import('../../dist/lib/versus.js');
  expect(JSON.parse(run(['review', file, '--player', '2', '--json']).stdout)).toEqual(
    reviewReplay(fixture('formats/match-1.json'), { player: 1 }),
  );
  expect(run(['review', file]).stdout).toMatch(/^Accuracy \d+\.\d%: best \d+, good/);
});

test('our own bot plays through the protocol, garbage and all', () => {
  const { wins, games } = duel(`"${process.execPath}" ${CELLFALL} bot`, '5');
  expect([wins, games[0].forfeits]).toEqual([
    [1, 0],
    [null, null],
  ]);
  expect(Math.min(...games[0].attack)).toBeGreaterThan(0);
});

test("a bot that has MisaMino's habits, counts the bag or garbles some moves plays the game that a plain one does", () => {
  const habits = ['plain', 'misa', 'counting', 'sloppy'];
  const [plain, ...others] = habits.map((habit) => duel(smallBot(habit), '8').games[0]);
  expect(plain.pieces[0]).toBeGreaterThan(15);
  for (const { pieces, attack } of others) expect([pieces, attack]).toEqual([plain.pieces, plain.attack]);
});

test.each([
  ['1', [0, 1], 1, [true, undefined]],
  [smallBot('empty'), [0, 0], null, [true, true]],
])('the replay of a forfeit against %s has the result that was printed', (other, wins, winner, forfeited) => {
  const folder = mkdtempSync(join(tmpdir(), 'cellfall-'));
  expect(duel(smallBot('empty'), other, '--replays', folder).games[0].winner).toBe(winner);
  const file = join(folder, readdirSync(folder)[0]);
  expect(JSON.parse(run(['verify', file, '--json']).stdout)).toEqual({ wins, winner });
  expect(JSON.parse(readFileSync(file, 'utf8')).players.map((player) => player.forfeited)).toEqual(forfeited);
  rmSync(folder, { recursive: true });
});

test.each([
  ['picky', 'refused the rules'],
  ['crash', 'stopped with exit code 1, saying "Error: out of cheese"'],
  ['rubbish', 'printed a line that is no JSON object: " [31mhello"'],
  ['endless', 'printed more than 4 MB without an answer'],
  ['garbled', /^sent a suggestion that can't be read \(moves\.0\.location\.type/],
  ['failing', 'reported an error: "no_memory"'],
  ['empty', 'suggested no move'],
  ['floating', /^suggested no move that keys can reach; its first was \w facing north at \(\d, 9\)$/],
])('a bot that is %s forfeits', (habit, reason) => {
  const { wins, games } = duel('1', smallBot(habit));
  expect(wins).toEqual([1, 0]);
  expect(games[0].forfeits[1]).toMatch(reason);
});

test.each(['silent', 'slow', 'chatty'])('a bot that is %s forfeits when its time is up', (habit) => {
  const { stdout, stderr } = run(['duel', smallBot(habit), '1', '--games', '1', '--timeout', '0.5']);
  expect(stderr).toMatch(/^Game 1: A \(.*\) forfeits\. It sent no "\w+" within 0\.5 s\.\n$/);
  expect(stdout).toMatch(/ 0–1 B \(level 1\)\n$/);
});

test.each([
  [['11', '1'], 'A level must be a whole number from 1 to 10'],
  [['1'], 'duel takes two sides'],
  [['1', '2', '--table', 'x'], '--table must be one of'],
])('duel %j is refused', (args, message) => expect(run(['duel', ...args]).stderr).toContain(message));

test('the bot answers each question, passes over what it does not know, and quits', () => {
  const board = [...Array(4).fill([...Array(9).fill('G'), null]), ...Array(36).fill(Array(10).fill(null))];
  const lines = [
    { type: 'rules', randomizer: 'unknown' },
    { type: 'suggest' },
    { type: 'start', board, queue: ['S', 'Z', 'S'], hold: 'I', combo: 0, back_to_back: false, more: 1 },
    { type: 'novelty' },
    { type: 'new_piece', piece: 'Q' },
    { type: 'suggest' },
    { type: 'quit' },
    { type: 'suggest' },
  ];
  const { stdout, stderr, status } = run(['bot'], `oops\n${lines.map((line) => JSON.stringify(line)).join('\r\n')}\n`);
  const [info, ready, none, suggestion, ...rest] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([info.name, ready, none.moves, rest, status]).toEqual(['Cellfall', { type: 'ready' }, [], [], 0]);
  expect(suggestion.moves[0].location).toMatchObject({ type: 'I', x: 9 });
  expect(stderr.match(/a line was ignored/g)).toHaveLength(2);
});

import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import fc from 'fast-check';
import { HEAD_BYTES, readAnyFile } from '../../src/formats/reading/any-file';
import { readRulesetFile } from '../../src/formats/reading/file-bytes';
import { readLink, writeLink } from '../../src/formats/reading/link';
import { checkRulesetFile, RULESET, rulesetData } from '../../src/formats/ruleset/ruleset-file';
import marathon from '../../src/modes/marathon';
import { leaderboardOf } from '../../src/runtime/leaderboards/leaderboard-keys';
import { modeOf, rulesetOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { codeBlocks } from '../support/manual';
import { start, tap } from '../support/play';

const [example] = codeBlocks('formats.md', 'json');
const read = (data: unknown) => readRulesetFile(Buffer.from(typeof data === 'string' ? data : JSON.stringify(data)));
const changed = (changes: object) => ({ ...JSON.parse(example), ...changes });
const keyOf = (file) => leaderboardOf(modeOf(file)).key;

test("the manual's example plays as it says", () => {
  const game = start({ mode: modeOf(read(example)) });
  game.advance(5000);
  expect([game.view().next.join(''), game.view().active!.cells[0][1]]).toEqual([
    expect.stringMatching(/^[TSZ]{3}$/),
    19,
  ]);
  tap(game, 'hard-drop');
  expect(game.view().board[0]).toHaveLength(6);
});

test('a mode that is saved and read again plays the same, on a leaderboard of its own', () => {
  const file = read(rulesetData(rulesetOf(marathon)));
  const games = [marathon, modeOf(file)].map((mode) => start({ mode }));
  for (const game of games) tap(game, 'hold', 'rotate-180', 'hard-drop', 'left', 'hard-drop');
  expect(games[1].hash()).toBe(games[0].hash());
  expect(keyOf({ ...file, name: 'marathon' })).toMatch(/^tuned:marathon@[\da-f]{16}$/);
});

test('the leaderboard follows the name and the rules, not the way they are written', () => {
  const file = read(example);
  const same = [
    read(rulesetData(file)),
    { ...file, description: 'New', systems: file.systems.filter(({ off }) => !off) },
  ];
  const other = [
    { ...file, name: 'Wide' },
    { ...file, systems: file.systems.toReversed() },
    { ...file, well: { ...file.well, width: 7 } },
  ];
  expect([...same, ...other].map((each) => keyOf(each) === keyOf(file))).toEqual([true, true, false, false, false]);
});

test('the shipped rulesets keep the keys that their scores are stored under', () => {
  expect(shippedRulesets().map(keyOf)).toMatchInlineSnapshot(`
    [
      "tuned:Big@075f0a2487b8c7ae",
      "tuned:Blackout@ec8ca66c48119d2d",
      "tuned:Deep Focus@414b04a86ef7dbc5",
      "tuned:Funhouse@42b98f2578d54132",
      "tuned:High Tide@10f64ee0ee621202",
      "tuned:King of the Hill@6135ba51033d6ba3",
      "tuned:Landslide@179adfabfd65e509",
      "tuned:Mischief@27da8597918f8736",
      "tuned:Spin Doctor@c26dff7eab644c78",
      "tuned:Weathervane@e9d6357ce4a2c9f1",
    ]
  `);
});

const named = JSON.stringify(changed({ name: 'Päivä' }), null, '\t');

test.each([
  ['a byte-order mark and Windows line ends', Buffer.from(`\uFEFF${named.replaceAll('\n', '\r\n')}\r\n\r\n`)],
  ["a chat's code fence", Buffer.from(`\`\`\`json\n${named}\n\`\`\`\n`)],
  ['UTF-16', Buffer.from(`\uFEFF${named}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${named}`, 'utf16le').swap16()],
])('a file saved with %s reads as a clean one', (_how, bytes) => {
  expect(readRulesetFile(bytes)).toEqual(read(named));
});

test.each([
  ['Windows-1252', Buffer.from(named, 'latin1')],
  ['UTF-16 with no mark', Buffer.from(named, 'utf16le')],
  ['UTF-16 with no mark and only ASCII', Buffer.from(example, 'utf16le').swap16()],
])('a file in %s is refused for that, and not misread', (_how, bytes) => {
  expect(() => readRulesetFile(bytes)).toThrow('save it again with the encoding UTF-8');
});

test('a character that lies across the end of the head is read whole, and so is U+FFFD', () => {
  const text = JSON.stringify({ name: '€\uFFFD', ...changed({ name: '€\uFFFD' }) });
  const bytes = Buffer.from(`{${' '.repeat(HEAD_BYTES - '{"name":"'.length - 1)}${text.slice(1)}`);
  expect(readAnyFile(bytes)).toMatchObject({ ruleset: { name: '€\uFFFD' } });
});

test.each([
  ['', 'The file is empty'],
  [example.slice(0, 200), 'not valid JSON; it may be cut off'],
  [[1, 2], 'not a Cellfall ruleset'],
  [changed({ version: 4 }), 'from a newer Cellfall: its version is 4'],
  [changed({ base: 'chess' }), 'base must be one of'],
  [changed({ base: undefined }), '"base" is missing'],
  [changed({ name: 'x'.repeat(33) }), '"name" must be text of at most 32 characters'],
  [changed({ run: 'alert(1)' }), '"run" is not a field of a ruleset'],
  [changed({ well: { width: 400 } }), 'well.width must be a whole number from 4 to 128; got 400'],
  [changed({ systems: 'all' }), '"systems" must be a list; got "all"'],
  [
    changed({ systems: [{ name: 'constructor' }] }),
    'the system "constructor", which this copy of Cellfall does not have',
  ],
  [changed({ systems: [{ name: 'lock' }, { name: 'lock' }] }), '"lock" is listed twice'],
  [
    changed({ systems: [{ name: 'wind', params: { everyMs: 1 } }] }),
    'wind.everyMs must be a whole number from 50 to 10000; got 1',
  ],
  [changed({ systems: [{ name: 'wind', params: { speed: 1 } }] }), 'wind has no "speed"; it takes everyMs, blows'],
  [example + ' '.repeat(1_000_000), 'the limit is 1 MB'],
])('bad file %# is refused with its cause', (data, message) => {
  expect(() => read(data)).toThrow(message);
});

test('a file with any value replaced gives a playable ruleset or a plain error', () => {
  const paths = [
    ['name'],
    ['well'],
    ['well', 'pieces'],
    ['systems'],
    ['systems', 0],
    ['systems', 0, 'params'],
    ['systems', 0, 'params', 'previews'],
    ['systems', 2, 'off'],
  ];
  const property = fc.property(fc.constantFrom(...paths), fc.jsonValue(), (path, value) => {
    const data = JSON.parse(example);
    path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)!] = value;
    let file;
    try {
      file = read(data);
    } catch (error) {
      expect(error.constructor).toBe(Error);
      return;
    }
    expect(start({ mode: modeOf(file) }).view().status).toBe('playing');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('a link', async () => {
  const file = read(rulesetData(shippedRulesets()[0]));
  const link = (await writeLink('https://example.org/play/', RULESET, rulesetData(file)))!;
  const readRulesetLink = (text: string) => readLink(text, RULESET).then(checkRulesetFile);

  test.each([
    ['as it is', link],
    ['in a sentence', `Try this (${link}), it is fun`],
    ['before more words', `${link} have fun`],
    ['broken over lines', link.replace(/.{70}/g, '$&\r\n  ')],
    ['percent-encoded', encodeURIComponent(link)],
  ])('is read %s', async (_how, text) => {
    expect(await readRulesetLink(text)).toEqual(file);
  });

  test('that is cut off anywhere, or altered, is refused', async () => {
    const cuts = [1, 2, 3, 4, 5, 6, 50, 400, link.length - link.indexOf('=') - 1].map((lost) => link.slice(0, -lost));
    const altered = link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19);
    for (const text of [...cuts, altered]) await expect(readRulesetLink(text)).rejects.toThrow('cut off or damaged');
    await expect(readRulesetLink('https://example.org/')).rejects.toThrow('not a link to a ruleset');
  });

  test('that unpacks to too much is refused', async () => {
    const packed = deflateSync(Buffer.alloc(50_000_000, ' ')).toString('base64url');
    await expect(readRulesetLink(`#ruleset=${packed}`)).rejects.toThrow('the limit is 500 kB');
  });
});

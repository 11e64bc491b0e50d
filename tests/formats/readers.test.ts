import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { ScriptError } from '../../src/engine/script';
import '../../src/runtime/scripts';
import { describe, expect, test } from 'vitest';
import { LEVEL } from '../../src/formats/level/level';
import { checkLevel, STORED_LEVEL } from '../../src/formats/level/level-file';
import { checkPegLevel } from '../../src/formats/level/peg-level';
import { readAnyFile } from '../../src/formats/reading/any-file';
import { readReplayFile } from '../../src/formats/reading/file-bytes';
import { readLink, writeLink } from '../../src/formats/reading/link';
import { upgrade, versionOf } from '../../src/formats/reading/versions';
import { MATCH } from '../../src/formats/replay/match-replay';
import { REPLAY } from '../../src/formats/replay/replay';
import { checkReplay } from '../../src/formats/replay/replay-file';
import { DRAFT } from '../../src/formats/ruleset/draft';
import { RULESET } from '../../src/formats/ruleset/ruleset-file';
import { BACKUP, checkBackup, READERS } from '../../src/formats/saves/backup';
import { PAST_GAME } from '../../src/formats/saves/past-game';
import { PAST_MATCH } from '../../src/formats/saves/past-match';
import { SCORE } from '../../src/formats/saves/score';
import { SET_ASIDE } from '../../src/formats/saves/set-aside';
import { UNFINISHED_GAME } from '../../src/formats/saves/unfinished-game-versions';
import { SETTING } from '../../src/formats/settings/settings';
import { loadPhysics } from '../../src/physics/rapier';
import { createGame, playReplay } from '../../src/runtime';
import { playMatchReplay } from '../../src/runtime/match';
import { pegGameAtStart } from '../../src/runtime/pegs/peg-game';
import { pegObstaclesOf } from '../../src/runtime/pegs/peg-levels';
import { playChecked } from '../../src/runtime/replay/play-replay';
import { fixture } from '../support/fixtures';

const bytesOf = (data) => Buffer.from(typeof data === 'string' ? data : JSON.stringify(data));

await loadPhysics();

function playPegs(data) {
  const replay = checkReplay(data);
  const game = playChecked(replay, pegGameAtStart(replay), 300);
  game.dispose();
  return game.standing();
}

const FORMATS = [
  ['replay', REPLAY, (data) => playReplay(data, { untilMs: 300 }).view()],
  ['ruleset', RULESET, READERS.rulesets],
  ['match', MATCH, (data) => playMatchReplay(data, { untilMs: 300 }).view()],
  ['past-match', PAST_MATCH, READERS.matches],
  ['backup', BACKUP, checkBackup],
  ['level', LEVEL, (data) => createGame({ level: checkLevel(data) }).view()],
  ['peg-level', LEVEL, (data) => pegObstaclesOf(checkPegLevel(data))],
  ['peg-replay', REPLAY, playPegs],
  ['stored-level', STORED_LEVEL, READERS.levels],
  ['score', SCORE, READERS.scores],
  ['setting', SETTING, (data) => READERS.settings(data, 'keys')],
  ['past-game', PAST_GAME, READERS.games],
  ['unfinished-game', UNFINISHED_GAME, READERS.unfinished],
  ['draft', DRAFT, READERS.drafts],
  ['set-aside', SET_ASIDE, READERS.setAside],
] as const;

/** A value, or an error that was written for people: not a TypeError from inside, and not a page long. */
async function expectValueOrClearError(read: () => unknown) {
  try {
    expect(await read()).toBeTypeOf('object');
    return 'read';
  } catch (error) {
    expect([error instanceof ScriptError ? Error : error.constructor, error.message]).toEqual([
      Error,
      expect.stringMatching(/^.{10,700}[.)?]$/s),
    ]);
    expect(error.message).not.toMatch(/\[object |is not a function|Cannot read/);
    return 'refused';
  }
}

function pathsOf(data, path: string[] = []): string[][] {
  const children = typeof data === 'object' && data ? Object.entries(data) : [];
  // A long list is no more likely to be hit than a single field.
  const some = Array.isArray(data) ? children.slice(0, 2) : children;
  return some.flatMap(([key, value]) => [[...path, key], ...pathsOf(value, [...path, key])]);
}

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 0, 0.5, 2, 1e9, 1e300, '', '__proto__', 'constructor', [], {}, [[]], 'x'.repeat(5000)),
);

describe.each(FORMATS)('the %s format', (name, format, read) => {
  const sample = () => fixture(`formats/${name}-${versionOf(format)}.json`);

  test('has a fixture of each version, which opens', () => {
    for (let version = 1; version <= versionOf(format); version++) {
      const data = fixture(`formats/${name}-${version}.json`);
      expect([data.version, read(data)]).toEqual([version, expect.any(Object)]);
    }
  });

  test('names a newer version as such', () => {
    expect(() => read({ ...sample(), version: versionOf(format) + 1, novelty: 1 })).toThrow('from a newer Cellfall');
  });

  test('with any value replaced gives a value or a clear error', async () => {
    const outcomes: string[] = [];
    const property = fc.asyncProperty(fc.constantFrom(...pathsOf(sample())), oddValue, async (path, value) => {
      const data = sample();
      path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)!] = value;
      outcomes.push(await expectValueOrClearError(() => read(data)));
    });
    await fc.assert(property, { seed: 8, numRuns: 400 });
    expect(outcomes).toContain('refused');
  });
});

const damage = fc.array(fc.tuple(fc.nat(), fc.nat(40), fc.uint8Array({ maxLength: 3 })), {
  minLength: 1,
  maxLength: 3,
});
const damaged = (bytes: Buffer, cuts) =>
  cuts.reduce((whole, [place, length, put]) => {
    const at = place % whole.length;
    return Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + (length > 30 ? 1e9 : length % 4))]);
  }, bytes);

test.each(['replay', 'ruleset', 'level', 'peg-level', 'peg-replay', 'backup'])(
  'a %s file with damaged bytes gives a value or a clear error',
  async (name) => {
    const bytes = readFileSync(`tests/fixtures/formats/${name}-1.json`);
    const property = fc.asyncProperty(damage, async (cuts) => {
      await expectValueOrClearError(() => readAnyFile(damaged(bytes, cuts)));
    });
    await fc.assert(property, { seed: 9, numRuns: 400 });
  },
);

test('a damaged link gives the same replay or a clear error', async () => {
  const replay = fixture('formats/replay-1.json');
  const link = Buffer.from((await writeLink('', REPLAY, replay))!);
  const property = fc.asyncProperty(damage, async (cuts) => {
    const reading = readLink(String(damaged(link, cuts)), REPLAY);
    if ((await expectValueOrClearError(() => reading)) === 'read') expect(await reading).toEqual(replay);
  });
  await fc.assert(property, { seed: 10, numRuns: 200 });
});

test('migrations run in order from the version that was stored', () => {
  const step = (name) => (data) => ({ ...data, steps: [...data.steps, name] });
  const format = { noun: 'score', migrations: [step('to 2'), step('to 3')] } as const;
  expect([1, 2, 3].map((version) => upgrade(format, { version, steps: [] }))).toEqual([
    { version: 3, steps: ['to 2', 'to 3'] },
    { version: 3, steps: ['to 3'] },
    { version: 3, steps: [] },
  ]);
});

describe('a replay', () => {
  const replay = checkReplay(fixture('replays/sprint.json'));
  const lasting = (hours: number, inputs: string) => ({
    ...replay,
    result: { ...replay.result, timeMs: hours * 3_600_000 },
    stretches: Array.from({ length: hours * 360 }, (_, index) => ({
      inputs,
      untilMs: (index + 1) * 10_000,
      hash: '0',
    })),
  });

  test('of 12 hours, at 15 keys a second, fits', () => {
    expect(readReplayFile(bytesOf(JSON.stringify(lasting(12, '33A33a'.repeat(150)), null, 4))).stretches).toHaveLength(
      4320,
    );
  });

  test('reads the same with a byte-order mark, Windows line ends and sorted keys', () => {
    const sorted = Object.fromEntries(Object.entries(replay).sort());
    const text = `\uFEFF${JSON.stringify(sorted, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(readAnyFile(bytesOf(text))).toEqual({ replay });
  });

  test('reads the same from a link with stray whitespace', async () => {
    const link = (await writeLink('https://example.org/', REPLAY, replay))!;
    expect(checkReplay(await readLink(` \n${link.replace(/.{23}/g, '$& \r\n\t')}\u00a0`, REPLAY))).toEqual(replay);
  });

  test.each([
    ['too long', lasting(25, ''), 'the limit is 24 hours'],
    [
      'too busy',
      { ...replay, stretches: [{ inputs: '0A0a'.repeat(50_001), untilMs: 1, hash: '0' }] },
      '100000 in one millisecond',
    ],
    [
      'one long stretch',
      { ...lasting(24, ''), stretches: [{ inputs: '', untilMs: 86_400_000, hash: '0' }] },
      'at most 10000',
    ],
    ['too large', JSON.stringify(replay) + ' '.repeat(16_000_000), 'the limit is 16 MB'],
    ['too deep', `{"format":"cellfall-replay","board":${'['.repeat(100_000)}`, 'the limit is 16 levels'],
    ['too wide', { ...replay, board: Array(600_000).fill(0) }, 'too many values'],
    ['cut off', JSON.stringify(replay).slice(0, -100), 'may be cut off'],
    ['a large file of another kind', { data: 'x'.repeat(3_000_000) }, 'not a Cellfall file'],
    ['a picture', '\x89PNG\r\n', 'not a Cellfall file'],
    ['of an unknown kind', { format: 'cellfall-song', version: 1 }, 'its format is "cellfall-song"'],
  ])('that is %s is refused with the cause', (_how, data, message) => {
    expect(() => readAnyFile(bytesOf(data))).toThrow(message);
  });

  test('in a link may not unpack to more than its limit, and a long one gets no link', async () => {
    const packed = deflateSync(Buffer.alloc(50_000_000, ' ')).toString('base64url');
    await expect(readLink(`#replay=${packed}`, REPLAY)).rejects.toThrow('the limit is 500 kB');
    expect(await writeLink('', REPLAY, lasting(12, '33A33a'.repeat(150)))).toBeNull();
  });
});

test.each(['level', 'ruleset', 'replay', 'backup'])('a remark above a %s is named as the cause', (kind) => {
  const text = `// Mine\n${JSON.stringify(fixture(`formats/${kind}-1.json`))}`;
  expect(() => readAnyFile(new TextEncoder().encode(text))).toThrow(/not valid JSON.*\/\/ Mine/);
});

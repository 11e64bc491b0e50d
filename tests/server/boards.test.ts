import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createGame, defineRule, playReplay } from '../../src/runtime';
import { dailyModeOn } from '../../src/runtime/online/shared-modes';
import { openDatabase } from '../../src/server/boards/database';
import { dayOf, mondayOf } from '../../src/formats/online/periods';
import { playLikeAPerson } from '../support/person';
import { call, COMMAND, newAddress, startServers, type Servers } from '../support/servers';

let servers: Servers;
let db;
beforeAll(async () => {
  servers = await startServers();
  db = await openDatabase({ dataFolder: servers.folder, databaseUrl: servers.env.DATABASE_URL });
}, 60_000);
afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

/** A ticket that was dealt some time ago, and is given a seed that the tests' player does well with. */
async function ticketFor(mode: string, ageMs = 600_000) {
  const dealt = await call(servers.first, 'api/games', { mode });
  await db
    .updateTable('tickets')
    .set({ dealt_at: Date.now() - ageMs, seed: 7 })
    .where('id', '=', dealt.ticket)
    .execute();
  return { ...dealt, seed: 7, dealtSeed: dealt.seed };
}

const played = ({ mode, seed }, untilMs = 600_000, options = {}) =>
  playLikeAPerson(createGame({ mode, seed, ...options }), untilMs).replay();
const post = (body: object) => call(servers.second, 'api/scores', body);
const board = (path: string) => call(servers.first, `api/boards/${path}`);
const names = async (path: string) => (await board(path)).entries.map(({ name }) => name);

async function postGame(mode: string, name: string, untilMs?: number, more = {}) {
  const dealt = await ticketFor(mode);
  const replay = played(dealt, untilMs);
  return { ...(await post({ ticket: dealt.ticket, name, replay, ...more })), replay };
}

test('a game is dealt, posted, listed for all time and the week, and watched', async () => {
  const { status, rank, weekRank, replay } = await postGame('sprint', '<b>Ada</b>');
  expect([status, rank, weekRank]).toEqual([201, 1, 1]);
  const { timeMs, score } = replay.result;
  for (const path of ['sprint', 'sprint?period=week'])
    expect((await board(path)).entries).toMatchObject([
      { rank: 1, name: '<b>Ada</b>', timeMs, score, lines: replay.result.lines },
    ]);
  expect(await names('sprint?period=week&date=2020-01-01')).toEqual([]);
  const stored = await (
    await fetch(`${servers.second}api/replays/${(await board('sprint')).entries[0].replay}`)
  ).json();
  expect(playReplay(stored).view()).toMatchObject({ status: 'won', timeMs });
});

test('every ranked built-in mode has a board, and no other', async () => {
  for (const mode of ['classic', 'dig', 'retro', 'master'])
    expect([mode, (await postGame(mode, 'Each', mode === 'dig' ? undefined : 120_000)).code]).toEqual([
      mode,
      undefined,
    ]);
  for (const mode of ['zen', 'versus', 'constructor']) {
    expect(await call(servers.first, 'api/games', { mode })).toMatchObject({
      status: 404,
      error: expect.stringMatching(/There are classic/),
    });
    expect((await board(mode)).status).toBe(404);
  }
});

test('a name keeps its best game, and belongs to the secret that first posted it', async () => {
  const secrets = ['a-secret-of-bea'];
  await postGame('marathon', 'Bea', 30_000, { secrets });
  await postGame('marathon', 'Cyd', 60_000);
  expect(await postGame('marathon', 'Bea', 5000, { secrets })).toMatchObject({ rank: 2, isBest: false });
  expect(await postGame('marathon', 'BEA', 120_000, { secrets: ['another-browser', ...secrets] })).toMatchObject({
    rank: 1,
    isBest: true,
  });
  expect(await names('marathon')).toEqual(['BEA', 'Cyd']);
  expect(
    await db.selectFrom('replays').select('id').where('data', 'like', '%"mode":"marathon"%').execute(),
  ).toHaveLength(2);

  const dealt = await ticketFor('ultra');
  const body = { ticket: dealt.ticket, replay: played(dealt, 9000) };
  for (const more of [{ name: 'Bea' }, { name: ' b\u200bｅa ', secrets: ['somebody-else'] }])
    expect(await post({ ...body, ...more })).toMatchObject({ status: 403, code: 'nameTaken' });
  expect((await post({ ...body, name: 'Dee' })).status).toBe(201);
});

test.each([0, 1, 2, 3])('the daily game goes round the short modes, which can all be finished: day %i', (day) => {
  const { name } = dailyModeOn(day);
  expect([name, played({ mode: name, seed: 7 }).result.status]).toEqual([['sprint', 'ultra', 'dig'][day % 3], 'won']);
});

test('the daily game has one seed for all, and a board of its own', async () => {
  const [first, second] = [await ticketFor('daily'), await call(servers.second, 'api/games', { mode: 'daily' })];
  const [{ day }, other] = await db.selectFrom('tickets').select('day').where('board', '=', 'daily').execute();
  // Unless midnight has just passed.
  expect(second.seed === first.dealtSeed).toBe(day === other.day);
  expect(await post({ ticket: first.ticket, name: 'Eve', replay: played(first) })).toEqual({
    status: 201,
    rank: 1,
    isBest: true,
  });
  expect(await board(`daily?date=${day}`)).toMatchObject({ mode: first.mode, entries: [{ name: 'Eve' }] });
  expect(await names(first.mode)).not.toContain('Eve');
  const copy = { ticket: (await ticketFor('daily')).ticket, name: 'Thief', replay: played(first) };
  if (day === dayOf(Date.now())) expect((await post(copy)).code).toBe('copied');
});

const edited = (edit) => (dealt) => edit(played(dealt, 9000));
const withOptions = (options) => (dealt) => played(dealt, 9000, options);
const bonus = defineRule({ name: 'bonus', when: 'lock', then: [{ do: 'points', amount: 1000 }] });

test.each([
  ['another seed', (dealt) => played({ ...dealt, seed: 1 }, 9000), /seed differs/],
  ['another mode', (dealt) => played({ ...dealt, mode: 'marathon' }, 9000), /its mode/],
  ['a changed number', withOptions({ rules: { lockDelayMs: 900 } }), /lock\.lockDelayMs differs/],
  ['a narrower well', withOptions({ rules: { width: 6 } }), /its well/],
  ['an added rule', withOptions({ systems: (list) => [...list, bonus] }), /list of systems/],
  ['a preset board', withOptions({ board: ['XXXXXX....'] }), /preset board/],
  ['a preset queue', withOptions({ queue: 'IIII' }), /preset pieces/],
  [
    'systems that change',
    edited((replay) => ({
      ...replay,
      stretches: [{ ...replay.stretches[0], systems: replay.systems }, ...replay.stretches.slice(1)],
    })),
    /in mid-game/,
  ],
  ['a forged score', edited((replay) => ({ ...replay, result: { ...replay.result, score: 1e6 } })), /the game differs/],
  ['no score', (dealt) => played(dealt, 0), /no result/],
  ['something else', () => ({ format: 'cellfall-level' }), /not a Cellfall replay/],
])('%s is refused, and the ticket is still good', async (_, replayOf, error) => {
  const dealt = await ticketFor('ultra');
  expect(await post({ ticket: dealt.ticket, name: 'Fay', replay: replayOf(dealt) })).toMatchObject({
    status: 422,
    error: expect.stringMatching(error),
  });
  expect((await post({ ticket: dealt.ticket, name: 'Fay', replay: played(dealt, 3000) })).status).toBe(201);
});

test('a ticket serves once, for a game no longer than its age, and for a week', async () => {
  const [young, old, good] = [
    await ticketFor('ultra', 0),
    await ticketFor('ultra', 7.01 * 86_400_000),
    await ticketFor('ultra'),
  ];
  const postOf = (dealt, name = 'Gus') => post({ ticket: dealt.ticket, name, replay: played(dealt, 90_000) });
  expect((await postOf(young)).code).toBe('tooSoon');
  for (const dealt of [old, { ...good, ticket: 'made\0up' }]) expect((await postOf(dealt)).code).toBe('noSuchTicket');
  const statuses = await Promise.all(['Gus', 'Hal', 'Ida'].map(async (name) => (await postOf(good, name)).status));
  expect(statuses.sort()).toEqual([201, 409, 409]);
  expect((await postGame('sprint', 'Gus', 5000)).code).toBe('noResult');
});

test('a board comes in pages, and a tie ranks below the older entry', async () => {
  const entries = Array.from({ length: 45 }, (_, at) => {
    const [name, score] = [`N${at}`, 1000 - Math.floor(at / 2)];
    return {
      board: 'retro',
      period: '2020-01-06',
      name_key: name,
      name,
      standing: -score,
      posted_at: at,
      score,
      time_ms: 1,
      lines: 1,
      replay: 'aa',
    };
  });
  await db.insertInto('entries').values(entries.toReversed()).execute();
  const pages = [await board('retro?period=week&date=2020-01-12')];
  while (pages.at(-1).next) pages.push(await board(`retro?period=week&date=2020-01-12&after=${pages.at(-1).next}`));
  expect(pages.map((page) => page.entries.length)).toEqual([20, 20, 5]);
  expect(pages.flatMap((page) => page.entries.map(({ rank, name }) => [rank, name]))).toEqual(
    entries.map(({ name }, at) => [at + 1, name]),
  );
  expect(['2026-12-27', '2026-12-28'].map(mondayOf)).toEqual(['2026-12-21', '2026-12-28']);
  expect(dayOf(0)).toBe('1970-01-01');
});

test.each([
  ['api/games', 'sprint', 400, /JSON object/],
  ['api/games', '{"mode":', 400, /not valid JSON/],
  ['api/games', { mode: 3 }, 400, /"mode" must be text/],
  ['api/games', { mode: 'x'.repeat(5000) }, 413, /4 kB/],
  ['api/scores', { name: 'A', replay: {} }, 400, /ticket/],
  ['api/scores', { ticket: 'a', name: '\u200b', replay: {} }, 400, /a name that can be seen/],
  ['api/scores', { ticket: 'a', name: 'N'.repeat(17), replay: {} }, 400, /at most 16 characters/],
  ['api/scores', `{"replay":${'['.repeat(99)}${']'.repeat(99)}}`, 400, /nested too deeply/],
  ['api/scores', { replay: 'x'.repeat(1_000_000) }, 413, /1000 kB/],
  ['api/boards/sprint?after=0', undefined, 400, /"after" must be the "next"/],
  ['api/boards/sprint?period=year', undefined, 400, /"all", "week"/],
  ['api/boards/daily?date=2026-02-31', undefined, 400, /a date/],
  ['api/replays/abc', undefined, 404, /replaced or removed/],
  ['api/nothing', undefined, 404, /nothing at this address/],
])('%s with a bad request %# names the cause', async (path, body, status, error) => {
  expect(await call(servers.first, path, body)).toMatchObject({ status, error: expect.stringMatching(error) });
});

test('an address that posts too often is refused, and another is not', async () => {
  const address = newAddress();
  const answers = [];
  for (let count = 0; count < 31; count++) answers.push(await call(servers.first, 'api/scores', {}, address));
  expect(answers.slice(29)).toMatchObject([
    { status: 400 },
    { status: 429, error: expect.stringContaining('30 posts a minute') },
  ]);
  expect((await call(servers.first, 'api/scores', {})).status).toBe(400);
});

test('the operator removes an entry while the server runs', async () => {
  await postGame('classic', 'Rude', 20_000);
  const remove = () =>
    spawnSync(process.execPath, [COMMAND, 'remove', 'classic', 'rude', '--data', servers.folder], {
      env: servers.env,
      encoding: 'utf8',
    });
  expect(remove().stdout).toBe('Removed 2 entries from classic.\n');
  expect([...(await names('classic')), ...(await names('classic?period=week'))]).not.toContain('Rude');
  expect(remove()).toMatchObject({ status: 1, stderr: 'cellfall: classic has no entry of that name.\n' });
});

test('an entry that was acknowledged survives kill -9, and so does a ticket', async () => {
  expect(servers.log()).toBe('');
  const dealt = await ticketFor('ultra');
  expect((await postGame('ultra', 'Last', 100_000)).status).toBe(201);
  await servers.kill('SIGKILL');
  await servers.restart();
  expect(await names('ultra')).toContain('Last');
  expect((await post({ ticket: dealt.ticket, name: 'Later', replay: played(dealt, 3000) })).status).toBe(201);
});

test('a fault is one line of the log, and no secret of the server', async () => {
  await db.schema.dropTable('dailies').execute();
  expect(await call(servers.first, 'api/games', { mode: 'daily' })).toMatchObject({
    status: 500,
    error: expect.stringMatching(/^Something went wrong/),
  });
  await expect.poll(servers.log).toMatch(/^\S+Z POST \/api\/games: .*dailies.*\n$/);
  expect(await call(servers.first, 'api/health')).toMatchObject({ status: 500, code: 'unwell' });
});

test('a database of a newer release is left alone', async () => {
  await db.insertInto('kysely_migration').values({ name: '999-later', timestamp: new Date().toISOString() }).execute();
  await servers.kill('SIGTERM');
  await expect(servers.restart()).rejects.toThrow(/Can't open the database .*: it is from a newer Cellfall/);
});

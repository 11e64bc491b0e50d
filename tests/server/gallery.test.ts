import { afterAll, beforeAll, expect, test } from 'vitest';
import { levelOfBoard } from '../../src/formats/level/block-level';
import { signPost } from '../../src/formats/online/name-proof';
import { rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { createGame, playReplay } from '../../src/runtime';
import { findMode } from '../../src/runtime/blocks/options';
import { rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { createPegGame } from '../../src/runtime/pegs';
import { pegLevelOf } from '../../src/runtime/pegs/peg-levels';
import '../../src/runtime/scripts';
import { namesOn, quickGame } from '../support/posts';
import { call, newAddress, startServers, type Servers } from '../support/servers';

let servers: Servers;
beforeAll(async () => void (servers = await startServers()), 60_000);
afterAll(async () => {
  await servers.stop();
  expect(servers.log()).toBe('');
});

const as = (name: string) => ({ name, secrets: [`the secret of ${name}`] });
const ruleset = (name: string, more = {}) => rulesetData({ ...rulesetOf(findMode('marathon')), name, ...more });
const publish = (author: string, file: unknown, more = {}) =>
  call(servers.first, 'api/gallery', { ...as(author), file, ...more });
const get = (id: string) => call(servers.second, `api/gallery/${id}`);
const act = (id: string, action: string, body: object) => call(servers.second, `api/gallery/${id}/${action}`, body);
const titles = async (query: object) =>
  (await call(servers.second, `api/gallery?${new URLSearchParams({ ...query })}`)).items.map(({ title }) => title);

async function postTo(id: string, name: string, play) {
  const { ticket, seed } = await call(servers.first, 'api/games', { mode: `gallery:${id}` });
  const replay = await play(seed);
  await new Promise((resolve) => setTimeout(resolve, replay.result.timeMs + 20));
  return call(servers.second, 'api/scores', { ticket, name, replay });
}

function scripted(name: string, body: string) {
  const source = `import { defineSystem, Progress } from 'cellfall';
export default defineSystem({ name: 'own', run(world) { ${body} } });`;
  const plain = ruleset(name);
  return { ...plain, systems: [...plain.systems, { name: 'own', params: {} }], scripts: [{ name: 'own', source }] };
}

const GAP = { ...levelOfBoard(['.XXXXXXXXX'], { queue: 'I', count: 2 }), name: 'Gap' };

function fillGap(level = GAP, waitMs = 0) {
  const game = createGame({ level, handling: { lockGuardMs: 0 } });
  game.advance(waitMs);
  for (const action of ['rotate-ccw', 'left', 'left', 'left', 'left', 'hard-drop'] as const) {
    game.press(action);
    game.release(action);
    game.advance(2);
  }
  game.advance(500);
  return game.replay();
}

test('an item is found by the starts of its words, its kind and its author, and comes back as it went', async () => {
  const file = ruleset('<b>Äly</b> 100%', { description: 'Straße 東京タワー' });
  const { status, id } = await publish('Ada', file);
  await publish('Bo', ruleset('Alchemy'));
  expect([status, await get(id)]).toMatchObject([
    201,
    { file, title: file.name, author: 'Ada', kind: 'ruleset', version: 1 },
  ]);
  expect((await get(id)).picture.rows.join('').trim().length).toBeGreaterThan(20);
  for (const q of ['ALY', 'äl strasse', '東京', '100%', 'ada aly'])
    expect([q, await titles({ q })]).toEqual([q, [file.name]]);
  for (const q of ['%', '_ly', 'aly alchemy', '\0', 'alchemz']) expect([q, await titles({ q })]).toEqual([q, []]);
  expect([await titles({ q: 'al' }), await titles({ author: 'b o' }), await titles({ kind: 'pegs' })]).toEqual([
    ['Alchemy', file.name],
    ['Alchemy'],
    [],
  ]);
  expect([(await publish('Ada', file)).id, (await publish('ADA', file)).code]).toEqual([id, 'nameTaken']);
});

test('pages hold each item once in every order, and a name likes once and an address plays once', async () => {
  const ids = [];
  for (let number = 0; number < 26; number++) ids.push((await publish('Many', ruleset(`Item ${number}`))).id);
  for (const name of ['Ada', 'Ada', 'Bo']) await act(ids[3], 'like', as(name));
  await act(ids[4], 'like', as('Ada'));
  await act(ids[5], 'like', as('Ada'));
  expect(await act(ids[5], 'like', { ...as('Ada'), likes: false })).toMatchObject({ likes: 0 });
  const address = newAddress();
  for (let tries = 0; tries < 2; tries++)
    await call(servers.first, 'api/games', { mode: `gallery:${ids[7]}` }, address);

  for (const [sort, first] of [
    ['new', [25, 24]],
    ['liked', [3, 4]],
    ['played', [7, 25]],
  ] as const) {
    const one = await call(servers.first, `api/gallery?author=Many&sort=${sort}`);
    const two = await call(servers.first, `api/gallery?author=Many&sort=${sort}&after=${one.next}`);
    const found = [...one.items, ...two.items].map(({ id }) => ids.indexOf(id));
    expect([found.slice(0, 2), new Set(found).size, found.length, two.next]).toEqual([first, 26, 26, undefined]);
  }
  expect([(await get(ids[3])).likes, (await get(ids[7])).plays, (await get(`${ids[4]}?name=ada`)).isLiked]).toEqual([
    2,
    1,
    true,
  ]);
});

test('a board takes only games under its own version, which outlasts a new one and a withdrawal', async () => {
  const [one, two] = [10, 20].map((points) =>
    scripted('Bonus', `if (world.clock.timeMs === 2) world.get(Progress).score += ${points};`),
  );
  const { id } = await publish('Cy', one);
  expect((await publish('Bo', two, { replaces: id })).code).toBe('notAuthor');
  const next = await publish('Cy', two, { replaces: id });
  expect([await titles({ q: 'bonus' }), await get(id)]).toMatchObject([
    ['Bonus'],
    { file: one, latest: next.id, hasScripts: true },
  ]);

  const under = (mode) => (seed) => quickGame({ mode, seed });
  expect((await postTo(id, 'Eve', under(two))).error).toMatch(/its scripts differ/);
  expect((await postTo(id, 'Eve', under({ ...one, well: { ...one.well, width: 12 } }))).code).toBe('otherRules');
  expect((await postTo(id, 'Eve', (seed) => under(one)(seed + 1))).code).toBe('otherGame');
  expect((await act(id, 'withdraw', as('Bo'))).code).toBe('notAuthor');
  expect((await act(id, 'withdraw', as('Cy'))).status).toBe(200);
  expect([await titles({ q: 'bonus' }), (await get(next.id)).isWithdrawn]).toEqual([[], true]);

  expect(await postTo(id, 'Fay', under(one))).toMatchObject({ status: 201, rank: 1 });
  const [entry] = (await call(servers.first, `api/boards/gallery:${id}`)).entries;
  expect(playReplay(await (await fetch(`${servers.first}api/replays/${entry.replay}`)).json()).view().score).toBe(
    entry.score,
  );
  expect(await namesOn(servers, `gallery:${next.id}`)).toEqual([]);
});

test('a board is ranked as its author chose', async () => {
  const mode = ruleset('Lasting', { rankedBy: 'survival' });
  const { id } = await publish('Cy', mode);
  await postTo(id, 'Drops', (seed) => quickGame({ mode, seed }));
  await postTo(id, 'Waits', (seed) => {
    const game = createGame({ mode, seed });
    game.advance(50);
    return game.replay();
  });
  expect(await namesOn(servers, `gallery:${id}`)).toEqual(['Waits', 'Drops']);
});

test('a level comes with a win of that very level, and its board takes no copy', async () => {
  expect((await publish('Di', GAP)).code).toBe('needsWin');
  expect((await publish('Di', GAP, { replay: createGame({ level: GAP }).replay() })).code).toBe('needsWin');
  const harder = { ...levelOfBoard(['.XXXXXXXXX', 'X.XXXXXXXX'], GAP.supply), name: 'Harder' };
  expect((await publish('Di', harder, { replay: fillGap() })).error).toMatch(/its board differs/);
  const { id } = await publish('Di', GAP, { replay: fillGap() });
  expect((await postTo(id, 'Slow', () => fillGap(GAP, 30))).status).toBe(201);
  expect((await postTo(id, 'Thief', () => fillGap(GAP, 30))).code).toBe('copied');
  expect((await postTo(id, 'Quick', () => fillGap())).rank).toBe(1);
});

test('so does a level of Pegs', async () => {
  const level = pegLevelOf({ name: 'One peg', items: [{ kind: 'orange', x: 6.1, y: 6, radius: 0.5 }] });
  const game = await createPegGame({ level });
  game.shoot({ x: 0, y: -1 });
  game.advance(30_000);
  const replay = game.replay();
  expect((await publish('Di', { ...level, ammo: { grey: 1, spooky: 0 } }, { replay })).error).toMatch(
    /its level differs/,
  );
  expect(await get((await publish('Di', level, { replay })).id)).toMatchObject({
    kind: 'pegs',
    picture: { items: level.items },
  });
});

test('a remix credits the original in that one’s own words, through its later versions too', async () => {
  const { id } = await publish('Ada', ruleset('Original'));
  const remix = await publish('Bo', ruleset('Remix', { credit: { id, title: 'Mine', author: 'Bo' } }));
  const later = await publish('Bo', ruleset('Remix 2'), { replaces: remix.id });
  expect((await get(later.id)).credit).toEqual({ id, title: 'Original', author: 'Ada' });
});

test('a proof is good for one request, and for no other', async () => {
  const { id } = await publish('Gus', ruleset('Signed'));
  const { ticket } = await call(servers.first, 'api/passes', {});
  const body = {
    name: 'Gus',
    ticket,
    proofs: signPost({ ticket, name: 'Gus', replay: ['like', id, true] }, as('Gus').secrets),
  };
  expect([
    (await act(id, 'withdraw', body)).code,
    (await act(id, 'like', body)).likes,
    (await act(id, 'like', body)).code,
  ]).toEqual(['badProof', 1, 'usedTicket']);
});

test.each([
  [ruleset(''), {}, /has no name/],
  [undefined, {}, /"file"/],
  [{ format: 'cellfall-replay', version: 1 }, {}, /replay/],
  [scripted('Endless', 'if (world.clock.timeMs > 5000) for (;;);'), {}, /Is a loop endless/],
  [ruleset('Huge', { padding: 'x'.repeat(250_000) }), {}, /limit is 250 kB/],
  [ruleset('Free'), { secrets: [] }, /a name of your own/],
  [ruleset('Lost'), { replaces: '\0' }, /no such item/],
])('what can’t be published is refused with the cause: %#', async (file, more, cause) => {
  expect((await publish('Hal', file, more)).error).toMatch(cause);
  expect(await titles({ author: 'Hal' })).toEqual([]);
});

test('the host reads reports, and removes an item or an author with all that hangs on it', async () => {
  const mode = ruleset('Rude');
  const [{ id }, other] = [await publish('Ivy', mode), await publish('Ivy', ruleset('Ruder'))];
  const liked = await publish('Jo', ruleset('Liked'));
  await act(liked.id, 'like', as('Ivy'));
  await postTo(id, 'Fay', (seed) => quickGame({ mode, seed }));
  const [{ replay }] = (await call(servers.first, `api/boards/gallery:${id}`)).entries;
  for (const item of [id, liked.id]) await act(item, 'report', { reason: 'Not\u001b[2J nice' });
  expect(servers.run('dismiss', liked.id).stdout).toMatch(/dismissed: 1/);
  expect(servers.run('reports').stdout).toMatch(new RegExp(`^${id} "Rude" by "Ivy"\n  [\\d-]+ "Not \\[2J nice"\n$`));

  expect(servers.run('remove', id).status).toBe(0);
  for (const path of [`gallery/${id}`, `boards/gallery:${id}`, `replays/${replay}`])
    expect((await call(servers.first, `api/${path}`)).status).toBe(404);
  expect(servers.run('ban', 'ivy').stdout).toMatch(/items removed: 1/);
  expect([(await get(other.id)).status, (await get(liked.id)).likes, (await publish('Ivy', mode)).code]).toEqual([
    404,
    0,
    'banned',
  ]);
});

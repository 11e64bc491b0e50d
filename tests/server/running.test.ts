// Starting, pausing and stopping the process, and what it says of itself.
import { readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/server/boards/database';
import { addressOf } from '../../src/server/limits';
import { join, tap, until } from '../support/members';
import { namesOn, post, postOf } from '../support/posts';
import { pairInPlay, topOut } from '../support/rooms';
import { call, startServers } from '../support/servers';

const EMBEDDED = { DATABASE_URL: '', REDIS_URL: '', count: 1 };

async function start(onTestFinished, options = {}) {
  const servers = await startServers(options);
  onTestFinished(servers.stop);
  return Object.assign(servers, {
    sites: [servers.first, servers.second],
    signal: (name) => servers.all.forEach(({ child }) => child.kill(name)),
  });
}

describe.concurrent('the process', () => {
  test('on a stop, the round in play is played to its end, and nothing new begins', async ({ onTestFinished }) => {
    const servers = await start(onTestFinished);
    const [ada, bea] = await pairInPlay(servers.sites, onTestFinished);
    const idle = await join(servers.first, 'new', 'Cyd');
    const exits = servers.kill('SIGINT');
    await until(() => idle.closedBy && bea.errors.includes('lastRound'));
    expect((await call(servers.first, 'api/health')).status).toBe(503);
    await expect(join(servers.first, 'new', 'Dee')).rejects.toThrow(/is stopping/);
    await topOut(ada);
    expect(await exits).toEqual(servers.all.map(() => 0));
    await until(() => ada.closedBy && bea.closedBy);
    expect([bea.match.score().wins, bea.match.ending, bea.closedBy.cause.code]).toEqual([[0, 1], 'closing', 'closing']);
    expect(servers.log()).toBe('');
  });

  test('a second Ctrl+C ends the round at once, and its players keep what they had played', async ({
    onTestFinished,
  }) => {
    const servers = await start(onTestFinished, EMBEDDED);
    const [ada, bea] = await pairInPlay(servers.sites, onTestFinished);
    await until(() => ada.match.round.boards.every(({ knownMs }) => knownMs > 0));
    const pressing = setInterval(servers.signal, 1500, 'SIGINT');
    onTestFinished(() => clearInterval(pressing));
    await until(() => ada.closedBy && bea.closedBy, 40_000);
    clearInterval(pressing);
    expect([ada.match.ending, ada.match.replay().rounds.length]).toEqual(['closing', 1]);
  });

  test.for(['SIGHUP', 'SIGINT', 'SIGTERM'])(
    '%s is a clean stop, also when npm repeats it',
    async (signal, { onTestFinished }) => {
      const servers = await start(onTestFinished, EMBEDDED);
      const [{ said }, ada] = [servers.all[0], await join(servers.first, 'new', 'Ada')];
      expect(said).toContain(`in the folder ${servers.folder}. It is new`);
      servers.signal(signal);
      await until(() => ada.closedBy);
      expect(await servers.kill(signal)).toEqual([0]);
      await servers.restart();
      expect(servers.all[0].said).not.toContain('It is new');
    },
  );

  test('a pause of 17 s costs no match, no seat, no key and no post', async ({ onTestFinished }) => {
    const servers = await start(onTestFinished, EMBEDDED);
    const mode = JSON.parse(readFileSync('src/modes/rulesets/high-tide.json', 'utf8'));
    const pairs = await Promise.all([{}, { mode }].map((rules) => pairInPlay(servers.sites, onTestFinished, rules)));
    const body = await postOf(servers, 'Ada');
    servers.signal('SIGSTOP');
    const posting = call(servers.first, 'api/scores', body);
    await setTimeout(1000);
    for (const [ada] of pairs) tap(ada.match.round.own, 'hold');
    await setTimeout(16_000);
    servers.signal('SIGCONT');
    expect((await posting).status).toBe(201);
    for (const [ada, bea] of pairs) {
      const { boards } = bea.match.round;
      await until(
        () => bea.match.ending ?? boards.every((board) => (board.play(), board.timeMs > 20_000 || board.isOver)),
      );
      expect([bea.match.ending, bea.match.players.some(({ forfeited }) => forfeited), ada.closedBy]).toEqual([
        null,
        false,
        null,
      ]);
      expect(boards[0].game.view().hold).not.toBeNull();
    }
  });

  test('health is bad while the database takes no writes, and good again after', async ({ onTestFinished }) => {
    const servers = await start(onTestFinished, EMBEDDED);
    const db = await openDatabase({ dataFolder: servers.folder });
    const run = (text: string) => db.executeQuery({ sql: text, parameters: [], query: { kind: 'RawNode' } });
    await run("create trigger refuse before insert on replays begin select raise(fail, 'disk is full'); end");
    expect(await call(servers.first, 'api/health')).toMatchObject({
      status: 500,
      error: expect.stringMatching(/its database/),
    });
    await until(() => /health: .*disk is full/.test(servers.log()));
    expect(await namesOn(servers)).toEqual([]);
    await run('drop trigger refuse');
    await db.destroy();
    expect([(await call(servers.first, 'api/health')).status, (await post(servers, 'Ada')).status]).toEqual([
      'ok',
      201,
    ]);
  });

  test('health is bad with a damaged database, and rooms go on', async ({ onTestFinished }) => {
    const servers = await start(onTestFinished, EMBEDDED);
    await post(servers, 'Ada');
    await servers.kill('SIGTERM');
    const file = joinPath(servers.folder, 'cellfall.db');
    const database = new Database(file);
    const { rootpage } = database.prepare("select rootpage from sqlite_schema where name = 'replays'").get();
    database.exec('pragma wal_checkpoint(truncate)');
    database.close();
    writeFileSync(file, readFileSync(file).fill(0, 4096 * (rootpage - 1), 4096 * rootpage));
    await servers.restart();
    expect((await call(servers.first, 'api/health')).code).toBe('unwell');
    (await join(servers.first, 'new', 'Ada')).leave();
  });

  test('the site’s files come compressed to those who can take it', async ({ onTestFinished }) => {
    const { first } = await start(onTestFinished, EMBEDDED);
    const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(first)).text())!;
    const [packed, plain] = await Promise.all(
      ['gzip, deflate', 'identity'].map((kinds) => fetch(first + script, { headers: { 'Accept-Encoding': kinds } })),
    );
    expect([packed, plain].map(({ headers }) => headers.get('Content-Encoding'))).toEqual(['gzip', null]);
    expect(await packed.text()).toBe(await plain.text());
  });
});

test.each([
  ['a proxy on this machine', '127.0.0.1', '127.0.0.1', false, '203.0.113.9'],
  ['one that uses its IPv6 loopback', '::1', '::1', false, '203.0.113.9'],
  ['one that uses its address on the network', '192.0.2.1', '192.0.2.1', false, '203.0.113.9'],
  ['a direct visitor', '192.0.2.7', '192.0.2.1', false, '192.0.2.7'],
  ['a proxy elsewhere, with the flag', '192.0.2.7', '192.0.2.1', true, '203.0.113.9'],
])('the address that is counted for %s', (_, remoteAddress, localAddress, trustsProxy, address) => {
  const request = { headers: { 'x-forwarded-for': 'made up, 203.0.113.9' }, socket: { remoteAddress, localAddress } };
  expect(addressOf(request, trustsProxy)).toBe(address);
});

import { writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join as joinPath } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { join, until } from '../support/members';
import { pairInPlay, topOut } from '../support/rooms';
import { example, scripted, systemSource } from '../support/scripts';
import { newFolder, startServers, type Servers } from '../support/servers';

let servers: Servers;
beforeAll(async () => void (servers = await startServers()), 60_000);
afterAll(() => servers.stop());

test('a bad script ends its own match alone, and the command verifies and simulates a good one', async ({
  onTestFinished,
}) => {
  const good = scripted(example('conveyor'), 'versus');
  const bad = scripted(systemSource('everyMs: 1500, run() { for (;;); }'), 'versus');
  const [[ada, bea], broken] = await Promise.all(
    [good, bad].map((mode) => pairInPlay([servers.first, servers.second], onTestFinished, { mode })),
  );
  expect(bea.lobby.rules.scripts).toEqual(good.scripts);
  await until(() => broken.every(({ match }) => match.ending));
  expect(broken.map(({ match, closedBy }) => [match.ending, closedBy])).toEqual(Array(2).fill(['script', null]));
  await topOut(bea);
  await until(() => ada.match.score().wins[0] === 1);

  const [match, ruleset] = [ada.match.replay(), good].map((data) => {
    const path = joinPath(newFolder(), 'file.json');
    writeFileSync(path, JSON.stringify(data));
    return path;
  });
  const run = (...words) =>
    JSON.parse(execFileSync(process.execPath, ['dist/cli/cellfall.js', ...words, '--json'], { encoding: 'utf8' }));
  expect(run('verify', match).wins).toEqual([1, 0]);
  expect(run('simulate', ruleset, '--games', '2', '--cap', '10').results[0].name).toBe('Scripted');
  expect(servers.log()).toBe('');
});

test('a script that never loads is refused, and the room goes on', async ({ onTestFinished }) => {
  const ada = await join(servers.first, 'new', 'Ada');
  onTestFinished(() => ada.leave());
  const mode = { ...scripted(example('conveyor')), scripts: [{ name: 'mine', source: 'for (;;);' }] };
  ada.send({ type: 'rules', mode, attackTable: 'classic', wins: 1 });
  await until(() => ada.errors.length > 0);
  expect([ada.errors, ada.lobby.rules.mode]).toEqual([['badRules'], 'versus']);
});

test('a change of rounds keeps a ruleset whose scripts are still being read', async ({ onTestFinished }) => {
  const ada = await join(servers.first, 'new', 'Ada');
  onTestFinished(() => ada.leave());
  ada.send({ type: 'rules', mode: scripted(example('conveyor')), attackTable: 'classic', wins: 1 });
  ada.send({ type: 'rules', attackTable: 'classic', wins: 5 });
  await until(() => ada.lobby.rules.wins === 5);
  expect(ada.lobby.rules.mode).toBe('tuned:Scripted');
});

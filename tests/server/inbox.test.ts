import { expect, test } from 'vitest';
import { Inbox } from '../../src/server/rooms/inbox';

const RULES = { type: 'rules', mode: 'versus', attackTable: 'classic', wins: 1 };
const bytesOf = (message: object) => new TextEncoder().encode(JSON.stringify(message));

test('messages that arrive together are read in the order sent', async () => {
  const [inbox, types] = [new Inbox(), []];
  const messages = [RULES, { type: 'start' }, RULES, { type: 'role', plays: false }];
  await Promise.all(messages.map(async (message) => types.push((await inbox.read(1, bytesOf(message))).type)));
  expect(types).toEqual(['rules', 'start', 'rules', 'role']);
});

test('a change of rules uses more of the allowance, also among messages that arrive together', async () => {
  const inbox = new Inbox();
  const reads = await Promise.allSettled(Array.from({ length: 30 }, () => inbox.read(1, bytesOf(RULES))));
  expect(reads.map(({ reason }) => reason?.cause.code ?? 'read')).toEqual([
    ...Array(20).fill('read'),
    ...Array(10).fill('tooOften'),
  ]);
});

import { expect, test, vi } from 'vitest';
import { Connection } from '../../src/server/rooms/connection';

test('a long log goes in parts, in order with what happens meanwhile', () => {
  vi.useFakeTimers();
  const sent = [];
  const connection = new Connection({ send: (_, message) => sent.push(message) });
  const log = Array.from({ length: 1300 }, (_, index) => index);
  connection.follow({ terms: {}, log }, 100);
  log.push(1300);
  connection.sendEvents();
  vi.runAllTimers();
  const [first, ...parts] = sent;
  expect([first.from, parts.map(({ hasMore }) => hasMore)]).toEqual([100, [true, true, false]]);
  expect(parts.flatMap(({ events }) => events)).toEqual(log.slice(100));
});

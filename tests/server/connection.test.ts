import { expect, test, vi } from 'vitest';
import { Connection } from '../../src/server/rooms/connection';
import { MatchLog } from '../../src/server/rooms/match-log';

function follow(events: object[], from: number) {
  const [sent, log] = [[], new MatchLog()];
  const connection = new Connection({ send: (_, message) => sent.push(message) });
  log.add(events);
  connection.follow({ terms: { players: [{ id: 7 }, { id: 8 }] }, log }, from, 7);
  return { sent, log, connection };
}

test('a long log goes in parts, in order with what happens meanwhile', () => {
  vi.useFakeTimers();
  const events = Array.from({ length: 351 }, (_, index) => ({ index, text: 'ä😀' }));
  const { sent, log, connection } = follow(events.slice(0, -1), 130);
  log.add(events.slice(-1));
  connection.sendEvents();
  vi.runAllTimers();
  const [first, ...parts] = sent;
  expect([first.from, parts.map(({ hasMore }) => hasMore)]).toEqual([130, [true, true, false]]);
  expect(parts.flatMap(({ events }) => events)).toEqual(events.slice(130));
});

test('a page’s own moves wait for some news', () => {
  const { sent, log, connection } = follow([], 0);
  const moves = [0, 0, 1].map((seat) => ({ type: 'moves', seat }));
  for (const event of moves) {
    log.add([event]);
    connection.sendEvents(false);
  }
  expect(sent.slice(1).map(({ events }) => events)).toEqual([moves]);
});

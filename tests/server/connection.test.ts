import { expect, test, vi } from 'vitest';
import { Connection } from '../../src/server/rooms/connection';
import { dispatchOf, MatchLog } from '../../src/server/rooms/match-log';

function follow(events: object[], from: number) {
  const [sent, log] = [[], new MatchLog()];
  const connection = new Connection({ sendBytes: (_, bytes) => sent.push(JSON.parse(bytes)) });
  const add = (more: object[]) => {
    log.add(dispatchOf(more).events);
    connection.relay(dispatchOf(more));
  };
  add(events);
  connection.follow({ terms: { players: [{ id: 7 }, { id: 8 }] }, log }, from, 7);
  return { sent, add };
}

test('a long log goes in parts, in order with what happens meanwhile', () => {
  vi.useFakeTimers();
  const events = Array.from({ length: 351 }, (_, index) => ({ index, text: 'ä\n😀' }));
  const { sent, add } = follow(events.slice(0, -1), 130);
  add(events.slice(-1));
  vi.runAllTimers();
  const [first, ...parts] = sent;
  expect([first.from, parts.map(({ hasMore }) => hasMore)]).toEqual([130, [true, true, false]]);
  expect(parts.flatMap(({ events }) => events)).toEqual(events.slice(130));
});

test('a page’s own moves wait for some news', () => {
  const { sent, add } = follow([], 0);
  const moves = [0, 0, 1].map((seat) => ({ type: 'moves', seat }));
  for (const event of moves) add([event]);
  expect(sent.slice(1).map(({ events }) => events)).toEqual([moves]);
});

test('two seats’ moves are news to both, and so is a pick', () => {
  const { sent, add } = follow([], 0);
  add([{ type: 'heard', reports: [{ seat: 1, height: 3 }] }]);
  expect(sent).toHaveLength(1);
  add([1, 0].map((seat) => ({ type: 'moves', seat })));
  add([{ type: 'heard', reports: [{ seat: 0, pick: 1 }] }]);
  expect(sent.slice(1).map(({ events }) => events.length)).toEqual([3, 1]);
});

import { expect, test, vi } from 'vitest';
import { Inbox } from '../../src/server/rooms/inbox';

const RULES = Buffer.from(JSON.stringify({ type: 'rules', mode: 'versus', attackTable: 'classic', wins: 1 }));

test('a change of rules uses more of the allowance, which is each member’s own, and is soon renewed', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.advanceTimersByTime(1);
  const inbox = new Inbox();
  for (let count = 0; count < 20; count++) inbox.read(1, RULES);
  expect(() => inbox.read(1, RULES)).toThrow(/400 messages in 5 s/);
  expect(inbox.read(2, RULES).type).toBe('rules');
  vi.advanceTimersByTime(5001);
  expect(inbox.read(1, RULES).type).toBe('rules');
});

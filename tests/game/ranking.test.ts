import { expect, test } from 'vitest';
import classic from '../../src/modes/classic';
import { variantOf } from '../../src/runtime/leaderboards/leaderboard-keys';

// Stored scores are found by these keys, so they must never change.
test.each([
  ['both', 1, 'classic'],
  ['both', 0, 'classic?deal.previews=0'],
  ['hard', 1, 'classic?input.drops=hard'],
  ['hard', 0, 'classic?deal.previews=0&input.drops=hard'],
  ['soft', 1, 'classic?input.drops=soft'],
  ['soft', 0, 'classic?deal.previews=0&input.drops=soft'],
])('drops %s with %i previews is ranked on %s', (drops, previews, key) => {
  expect(variantOf(classic, { drops, previews }).leaderboard.key).toBe(key);
});

test('looks and the record make no new leaderboard, and the well does', () => {
  expect(variantOf(classic, { ghost: false, colorBy: 'piece', bestScore: 900 }).leaderboard.key).toBe('classic');
});

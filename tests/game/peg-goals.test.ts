import { describe, expect, test } from 'vitest';
import { lossOf } from '../../src/runtime/blocks/loss';
import { DOWN, peg, SPARE, startPegs } from '../support/pegs';

const IN_THE_WAY = peg(6.1, 12);

/** Fires straight down at a time, and plays to the end, or for a second past the limit of 10 s. */
function play(kind: string, items, grey: number, fromMs = 0, score = 2) {
  const game = startPegs(
    { goal: { kind, seconds: 10, score }, items, ammo: { grey } },
    { 'fade-together': { fadeMs: 400 } },
  );
  game.advance(fromMs);
  game.shoot(DOWN);
  game.advance(11_000 + (kind === 'standard' ? fromMs : -fromMs));
  const { status, timeMs } = game.view();
  return { ending: status === 'lost' ? lossOf(game.world, game.systems) : status, timeMs, game };
}

describe.each(['standard', 'time-attack', 'beat-the-score'])('%s', (kind) => {
  test.each([
    ['is won with balls to spare', [IN_THE_WAY], 3, 'won'],
    ['is won with the last ball', [IN_THE_WAY], 1, 'won'],
    ['is won when the last zombie has fallen', [{ ...IN_THE_WAY, kind: 'zombie' }], 1, 'won'],
    ['is lost when the balls run out', [SPARE], 1, 'supply'],
    ['has time to run out, unless it is the standard goal', [SPARE], 3, kind === 'standard' ? 'playing' : 'time'],
  ])('%s', (_name, items, balls, ending) => {
    expect(play(kind, items, balls).ending).toBe(ending);
  });
});

test.each([
  ['time-attack', IN_THE_WAY],
  ['beat-the-score', IN_THE_WAY],
  ['dodge', SPARE],
])('%s is won on the last tick, and lost a step of the physics later', (kind, item) => {
  const latestMs = 10_000 - play(kind, [item], 1).timeMs;
  expect([latestMs, latestMs + 8].map((fromMs) => play(kind, [item], 1, fromMs))).toMatchObject([
    { ending: 'won', timeMs: 10_000 },
    { ending: 'time', timeMs: 10_000 },
  ]);
});

test('a peg that is lit but still there at zero does not count', () => {
  const { ending, game } = play('time-attack', [IN_THE_WAY], 1, 9000);
  expect([ending, game.view()]).toMatchObject(['time', { score: 0, pegs: [{ isLit: true }] }]);
});

test('beating the score is lost when the pegs run out', () => {
  expect(play('beat-the-score', [IN_THE_WAY], 3, 0, 4).ending).toBe('targets');
});

test.each([
  ['is won when every ball has gone', SPARE, 1, 'won'],
  ['is lost by a hit, even with the last ball', IN_THE_WAY, 1, 'touch'],
  ['is lost with a ball left at the limit', SPARE, 2, 'time'],
])('dodge %s', (_name, item, balls, ending) => {
  expect(play('dodge', [item], balls).ending).toBe(ending);
});

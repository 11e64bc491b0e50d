import { expect, test } from 'vitest';
import { wordsOfReason } from '../../src/bot/reasons';
import { inEnglish } from '../../src/engine/presentation/words';
import { createGame } from '../../src/runtime';
import { createMatch, reviewReplay } from '../../src/runtime/match';
import { levelOfPiece } from '../../src/runtime/review/level-of-piece';
import { fullReviewOf } from '../../src/runtime/review/review';
import { fixture } from '../support/fixtures';
import { start, tap, times } from '../support/play';

function judged(options, ...keys) {
  const game = start({ mode: 'marathon', ...options });
  tap(game, ...keys, 'hard-drop');
  const [turn] = fullReviewOf(game.replay()).pieces;
  return { ...turn, replay: game.replay(), why: turn.reason && inEnglish(wordsOfReason(turn.reason)) };
}

const WELL = Array(4).fill('XXXXXXXXX.');
const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX', 'XXXXXXXXX.'];

test.each([
  ['covers a hole', { queue: 'OJLIJL', board: ['XXXX.XXXX.', 'XXXX.XXXX.'] }, []],
  ['blocks the well', { queue: 'OJLIJL', board: WELL }, times(4, 'right')],
  ['misses a T-spin double', { queue: 'TOOOOO', board: SLOT }, times(3, 'left')],
])('a move that %s is a mistake or worse, and is told so', (why, options, keys) => {
  expect(judged(options, ...keys)).toMatchObject({ why, grade: expect.stringMatching(/mistake|blunder/) });
});

test('the roof of a T-spin is no hole', () => {
  const board = ['XXX...XXXX', 'XXXX.XXXXX', 'XXXXXXXXX.'];
  expect(judged({ queue: 'ITOOOO', board }, ...times(3, 'left')).grade).toMatch(/best|good/);
});

test('a single is right in a race, and a waste for score', () => {
  const options = { queue: 'LIOOOO', board: ['XXXXXXX...', ...WELL.slice(1)] };
  const keys = ['rotate-180', ...times(4, 'right')];
  expect(['sprint', 'dig', 'versus', 'ultra'].map((mode) => judged({ mode, queue: 'I' }).situation.aim)).toEqual([
    'lines',
    'digging',
    'attack',
    'score',
  ]);
  expect(judged({ ...options, mode: 'sprint', board: ['XXX....XXX'], queue: 'IOOOOO' }).grade).toMatch(/best|good/);
  expect(judged(options, ...keys).loss).toBeGreaterThan(250);
});

test('there is a move for each lock, with the cells of a better one', () => {
  const { replay, lockMs } = judged({ queue: 'IOOOOO', board: WELL }, ...times(3, 'left'));
  const [move] = reviewReplay(replay).moves;
  expect(move).toEqual({
    timeMs: lockMs,
    piece: 'I',
    grade: expect.not.stringMatching('best'),
    better: expect.any(Array),
  });
  expect(reviewReplay(start().replay())).toEqual({ accuracy: null, moves: [] });
});

test('a stronger bot is more accurate, on either board of a match', () => {
  const match = createMatch({
    seed: 3,
    players: [
      { bot: 2, pace: 2 },
      { bot: 9, pace: 2 },
    ],
  });
  match.advance(15_000);
  const [weak, strong] = [0, 1].map((player) => reviewReplay(match.replay(), { player }));
  expect(strong.accuracy).toBeGreaterThan(weak.accuracy! + 10);
  expect(reviewReplay(match.replay().rounds[0][1])).toEqual(strong);
});

test.each(['classic', 'retro', 'master', 'zen'])('%s is judged from what the player saw', (mode) => {
  const game = start({ mode });
  for (let piece = 0; piece < 3; piece++) {
    game.press('soft-drop');
    game.advance(1500);
    game.release('soft-drop');
    game.advance(100);
  }
  const { pieces } = fullReviewOf(game.replay());
  expect(pieces.length).toBeGreaterThan(0);
  expect(new Set(pieces.map(({ situation }) => situation.next.length))).toEqual(new Set([game.view().next.length]));
});

test.each([
  ['replays/landslide.json', /can't judge this game: it does not know what "\S+" means/],
  ['replays/high-tide.json', "can't judge this game"],
  ['replays/level-dodge.json', "can't judge"],
  ['peg-replays/smile.json', "can't judge a level, or a game of Pegs"],
])('%s is refused, not guessed at', (name, message) => expect(() => reviewReplay(fixture(name))).toThrow(message));

test('a moment makes a level that the better move solves', () => {
  const game = createGame({
    level: levelOfPiece(judged({ queue: 'IOOOOO', board: WELL, rules: { previews: 0 } }, ...times(3, 'left'))),
  });
  tap(game, 'rotate-cw', ...times(4, 'right'), 'hard-drop');
  expect(game.view().status).toBe('won');
});

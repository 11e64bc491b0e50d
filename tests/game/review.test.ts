import { expect, test } from 'vitest';
import { wordsOfReason } from '../../src/bot/reasons';
import { inEnglish } from '../../src/engine/presentation/words';
import { createGame, defineRule } from '../../src/runtime';
import { positionOf } from '../../src/runtime/bot/own-mind';
import { judgeByTries } from '../../src/runtime/review/judge-by-tries';
import { mapPlayedPieces, tapTimeOf } from '../../src/runtime/review/played-pieces';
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
  expect(reviewReplay(start().replay())).toEqual({ accuracy: null, sureness: 'sure', moves: [] });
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
  ['level-dodge', 'fair'],
  ['level-combo', 'fair'],
  ['level-chain', 'rough'],
  ['co-op', 'rough'],
  ['sprint', 'sure'],
])('%s is reviewed, and the review is %s', (name, sureness) => {
  const review = reviewReplay(fixture(`replays/${name}.json`));
  expect([review.sureness, review.moves.length > 0]).toEqual([sureness, true]);
});

test('Pegs is refused', () => expect(() => reviewReplay(fixture('peg-replays/smile.json'))).toThrow('a game of Pegs'));

test('a move is judged by a rule that the bot has never met', () => {
  const rule = defineRule({
    name: 'no-quads',
    when: 'clear',
    if: [{ value: 'cleared', is: '=', to: 4 }],
    then: [{ do: 'lose' }],
  });
  const keys = ['rotate-cw', ...times(4, 'right')];
  expect(judged({ queue: 'IOOO', board: WELL }, ...keys).grade).toBe('best');
  expect(judged({ queue: 'IOOO', board: WELL, systems: (list) => [...list, rule] }, ...keys)).toMatchObject({
    grade: 'blunder',
    why: 'loses the game',
  });
});

test('at speed, only what the player could tap to is suggested', () => {
  const game = start({ mode: 'retro', rules: { startLevel: 19 }, queue: 'OIOO', board: Array(8).fill('.XXXXXXXXX') });
  game.advance(3000);
  const linesWith = (tapMs) =>
    mapPlayedPieces(game.replay(), (played, at) => judgeByTries(positionOf(at), played, tapMs)).at(1)!.better?.moves[0]
      .lines;
  expect([linesWith(40), linesWith(200) ?? 0]).toEqual([4, 0]);
});

test('a move that wins is the best, whatever stack it leaves', () => {
  const rule = defineRule({
    name: 'tower',
    when: 'lock',
    if: [{ value: 'height', is: '>=', to: 3 }],
    then: [{ do: 'win' }],
  });
  const options = { queue: 'OOOO', board: ['XXXX.XXXX.'], systems: (list) => [...list, rule] };
  expect(judged(options).grade).toBe('best');
});

test.each([85, 420])("the time between taps is the player's own, %d ms", (tapMs) => {
  const game = start({ mode: 'classic' });
  for (let piece = 0; piece < 4; piece++) {
    for (const action of [...times(3, 'left'), 'hard-drop']) {
      tap(game, action);
      game.advance(tapMs - 1);
    }
  }
  expect(tapTimeOf(game.replay())).toBe(tapMs);
});

test('a moment makes a level that the better move solves', () => {
  const game = createGame({
    level: levelOfPiece(judged({ queue: 'IOOOOO', board: WELL, rules: { previews: 0 } }, ...times(3, 'left'))),
  });
  tap(game, 'rotate-cw', ...times(4, 'right'), 'hard-drop');
  expect(game.view().status).toBe('won');
});

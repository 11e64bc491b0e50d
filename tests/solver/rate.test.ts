import { expect, test } from 'vitest';
import { createGame } from '../../src/runtime/blocks/create-game';
import { expandPattern, perfectClearRate } from '../../src/runtime/solver';
import { fullRateOf } from '../../src/runtime/solver/solve';
import { NO_GUARDS } from '../support/play';
import { followSolver } from '../support/ways';

const BOX = Array(4).fill('XXXXXX....');

test('the square that the Grace system leaves has its published rate', async () => {
  const { queues, solved } = await perfectClearRate({ board: BOX, pattern: 'T,*p4' });
  expect([queues, ((100 * solved) / queues).toFixed(2)]).toEqual([840, '88.57']);
});

test('the hold saves a queue, and a place that keys can not reach does not', async () => {
  const board = ['XXXXXXXX..', 'XXXXXXXX..'];
  expect(await perfectClearRate({ board, pattern: '*p2' })).toEqual({ queues: 42, solved: 12 });
  expect(await perfectClearRate({ board, pattern: '*p2', hold: false })).toEqual({ queues: 42, solved: 6 });
  expect(await perfectClearRate({ board: ['XXXXXX.XXX', 'XXX...XXXX'], pattern: '*' })).toEqual({
    queues: 7,
    solved: 0,
  });
});

test('what can be reached depends on the rotation', async () => {
  const solvedUnder = async (rotation) => (await perfectClearRate({ board: BOX, pattern: '*p4', rotation })).solved;
  expect(await solvedUnder('nes')).toBeLessThan(await solvedUnder('srs'));
});

test('each queue that is counted is won by keys in the real game, and no other is', async () => {
  const [board, pattern] = [['XXX....XXX', 'XXXX...XXX', 'XXX.....XX'], '[TJSZO]p4'];
  const { failures, solved, queues } = await fullRateOf({ board, pattern, halfTurns: true });
  const level = { format: 'cellfall-level', version: 1, board, goal: { kind: 'perfect-clear' } };
  const lost = expandPattern(pattern).filter((queue) => {
    const game = createGame({ level: { ...level, supply: { count: 4, queue } }, handling: NO_GUARDS });
    followSolver(game, level.goal);
    return game.view().status !== 'won';
  });
  expect(lost).toEqual(failures);
  expect(solved).toBeGreaterThan(0);
  expect(solved).toBeLessThan(queues);
});

test.each([
  [{ board: ['XXX.......'], pattern: '*p7', lines: 4 }, 'no number of pieces'],
  [{ board: BOX, pattern: '*p3' }, 'takes 4 pieces'],
  [{ board: [], pattern: '*!*p4', lines: 4 }, 'at most 50 different queues'],
  [{ board: Array(7).fill('XXXXXX....'), pattern: '*!' }, 'at most 6 rows'],
  [{ board: BOX, pattern: '*!', lines: 7 }, 'lines must be'],
  [{ board: ['XX', 'X'], pattern: '*' }, 'board[1]'],
  [{ board: BOX, pattern: '*!', holds: true }, 'Did you mean "hold"'],
])('%j is refused', (options, why) => expect(perfectClearRate(options)).rejects.toThrow(why));

test('it tells its progress, and can be cancelled', async () => {
  const cancelling = new AbortController();
  const rate = perfectClearRate({
    board: BOX,
    pattern: '*!',
    signal: cancelling.signal,
    onProgress: () => cancelling.abort(),
  });
  await expect(rate).rejects.toThrow('aborted');
});

import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { levelOfBoard } from '../../src/formats/block-level';
import { readBoardText, writeBoardText } from '../../src/formats/board-text';
import { readFumen, writeFumen } from '../../src/formats/fumen';
import { liftedLevel } from '../../src/formats/lifted-level';
import { createGame, importFumen, readLevel } from '../../src/game';
import { obstaclesOf } from '../../src/game/levels';
import { NO_GUARDS, tap, times } from '../support/play';

const BOARD = ['XXX....XXX', 'XXXX..XXXX'];
const under = (text: string) => `${BOARD.join('\n')}\n${text}`;

describe('a line under a typed board', () => {
  test.each([
    ['SZITLJOTIS', 'SZITLJOTIS', ''],
    ['\nSZITLJOTIS', 'SZITLJOTIS', ''],
    ['SZITLJOTI', 'SZITLJOTI', ''],
    ['TIO', 'TIO', ''],
    ['I, T, O', 'ITO', ''],
    ['i, t, o', 'ITO', ''],
    ['I T O', 'ITO', ''],
    ['Queue: i-t-o\nHold: S', 'ITO', 'S'],
    ['Next: IIIIIIIIII', 'IIIIIIIIII', ''],
    ['#Q=[S](I)TO', 'ITO', 'S'],
    ['TIO\nGood luck!', 'TIO', ''],
  ])('%j is the queue %s, with the hold %j', (text, queue, hold) => {
    expect(readLevel(under(text))).toMatchObject({
      board: BOARD,
      supply: { queue, hold, count: (queue + hold).length },
    });
  });

  test('is a row if it draws pieces', () => {
    expect(readLevel('L........J\nLLLIIIIJJJ')).toMatchObject({
      board: ['L........J', 'LLLIIIIJJJ'],
      supply: { queue: '' },
    });
  });

  test('is kept as a remark if it is anything else', () => {
    expect(readBoardText(under('lost\nWatch the left side'))).toMatchObject({
      board: BOARD,
      queue: '',
      remark: 'lost Watch the left side',
    });
  });
});

test("a level file's queue may have commas", () => {
  const file = { ...levelOfBoard(BOARD), supply: { queue: 'I, T, O' } };
  expect(readLevel(JSON.stringify(file)).supply.queue).toBe('ITO');
});

describe.each([
  ['a fumen', writeFumen],
  ['rows', writeBoardText],
])('a board that is copied as %s', (_as, write) => {
  test.each([
    ['TIO', 'S', 4],
    ['IOTJLSZ'.repeat(143).slice(0, 999), 'T', 1000],
    ['', 'T', 32],
    ['', '', 32],
  ])('reads back with its queue and hold, %#', (queue, hold, count) => {
    expect(readLevel(write(BOARD, queue, hold)!)).toMatchObject({
      board: BOARD,
      hint: '',
      supply: { queue, hold, count },
    });
  });

  test('keeps a full row of many colours', () => {
    expect(readLevel(write([...BOARD, 'IOTJLSZIOT'])!).board).toHaveLength(3);
  });
});

test("a fumen's finished setup has the last page's piece in place, and is no page of its own", () => {
  const operations = [
    { type: 'I', rotation: 'spawn', x: 1, y: 0 },
    { type: 'O', rotation: 'spawn', x: 8, y: 0 },
  ];
  const text = encoder.encode(operations.map((operation) => ({ operation })));
  expect([importFumen(text), readFumen(text).finished]).toEqual([
    {
      pages: [
        { board: [], comment: '' },
        { board: ['IIII......'], comment: '' },
      ],
    },
    ['........OO', 'IIII....OO'],
  ]);
});

test('a fumen whose last run of empty squares is one too long is read', () => {
  const exact = encoder.encode([{ field: Field.create('XXXXXXX__X') }]);
  expect(exact).toContain('Je');
  expect(readLevel(exact.replace('Je', 'Ke')).board).toEqual(['XXXXXXX..X']);
});

describe('the picture of a solution', () => {
  const diagram = levelOfBoard(['OOXXXXIIII', 'OOXXXXIIII']);

  test('is won with no move, and so is not playable', () => {
    expect(obstaclesOf(diagram)).toEqual(['no-move-needed']);
  });

  test('becomes a level that its own pieces win', () => {
    const level = liftedLevel(diagram)!;
    expect([level.board, level.supply.queue, obstaclesOf(level)]).toEqual([['..XXXX....', '..XXXX....'], 'OII', []]);
    const game = createGame({ level, handling: NO_GUARDS });
    tap(game, ...times(4, 'left'), 'hard-drop', ...times(3, 'right'), 'hard-drop', ...times(3, 'right'), 'hard-drop');
    game.advance(10);
    expect(game.view().status).toBe('won');
  });

  test('from an empty well is won by its perfect clear', () => {
    const level = liftedLevel(levelOfBoard(['OOIIIIIIII', 'OOIIIIIIII']))!;
    const game = createGame({ level, handling: NO_GUARDS });
    const row = ['left', 'hard-drop', ...times(3, 'right'), 'hard-drop'] as const;
    tap(game, ...times(4, 'left'), 'hard-drop', ...row, ...row.slice(0, -1));
    expect(game.view().status).toBe('playing');
    tap(game, 'hard-drop');
    expect(game.view().status).toBe('won');
  });

  test('may show a piece split by a row that clears first', () => {
    expect(liftedLevel(levelOfBoard(['OOXXXXXXXX', 'IIIIXXXXXX', 'OOXXXXXXXX']))!.supply.queue).toBe('IO');
  });

  test('is left alone if its colours are not whole pieces, or no row is full', () => {
    expect([['TTXXXXXXXX'], ['IIIIXXXXX.']].map((board) => liftedLevel(levelOfBoard(board)))).toEqual([null, null]);
  });
});

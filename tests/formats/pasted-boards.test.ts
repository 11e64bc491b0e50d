import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { readFumen, writeFumen } from '../../src/formats/fumen/fumen';
import { levelOfBoard } from '../../src/formats/level/block-level';
import { levelsOfFumen, readLevelText } from '../../src/formats/level/level-text';
import { liftedLevel } from '../../src/formats/level/lifted-level';
import { readBoardText, writeBoardText } from '../../src/formats/typed-board/board-text';
import { createGame, importFumen, readLevel } from '../../src/runtime';
import { obstaclesOf } from '../../src/runtime/blocks/levels';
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
    ['Queue: SZL Hold: T', 'SZL', 'T'],
    ['Upcoming: O, O, I', 'OOI', ''],
    ['OOI then T', 'OOIT', ''],
    ['hold: t; next: s z l', 'SZL', 'T'],
    ['**Hold:** T | **Next pieces:** `SZL`', 'SZL', 'T'],
    ['* Queue = [S, Z, L]\n* Hold = none', 'SZL', ''],
    ['1. Queue (3): “S”, “Z” and “L”.\n2. Hold piece: (T)', 'SZL', 'T'],
    ['"queue": ["S", "Z", "L"],\n"hold": "T"', 'SZL', 'T'],
    ['Ｑｕｅｕｅ：Ｓ、Ｚ、Ｌ', 'SZL', ''],
    ['Queue SZL\nHold - T', 'SZL', 'T'],
    ['Queue\nSZL', 'SZL', ''],
    ['Next 3: szl\njo', 'SZLJO', ''],
    ['Q: SZL\nHold: -\nQ: can you win?', 'SZL', ''],
    ['Hold:\nT\nQueue:\n\n- S\n- Z\n- L\nGood luck!', 'SZL', 'T'],
    ['Hold:\nQueue:\nSSZZLLJJTT', 'SSZZLLJJTT', ''],
    ['Queue: S, Z,\nL, J\nOT', 'SZLJOT', ''],
    ['Current: S\nNext: Z > L', 'SZL', ''],
    ['[12:01] Aino: Jono: S Z L, varasto: T', 'SZL', 'T'],
    ['> `#Q=[T](S)Z L`', 'SZL', 'T'],
    ['Queue: SZL\nHold the S for later. With these pieces: anything goes', 'SZL', ''],
  ])('%j is the queue %s, with the hold %j', (text, queue, hold) => {
    expect(readLevel(under(text))).toMatchObject({
      board: BOARD,
      supply: { queue, hold, count: (queue + hold).length },
    });
  });

  test.each([
    ['Queue: S, 0, L', 'Line 3 has "S, 0, L" for the queue. A queue is letters from IOTJLSZ'],
    ['Queue:\nS, 0, L', 'Line 4 has "S, 0, L" for the queue'],
    ['Queue: S, Z\nL, 0', 'Line 4 has "L, 0" for the queue'],
    ['Queue is SZ', 'Line 3 has "is SZ" for the queue'],
    ['Queue:\nS piece, Z piece', 'Line 4 has "S piece, Z piece" for the queue'],
    ['Queue S Z Q', 'Line 3 has "S Z Q" for the queue'],
    ['Queue: T,[SZ', 'Line 3 has "T,[SZ" for the queue'],
    ['Queue: OOI\nSZ0', 'Line 4 has "SZ0" for the queue'],
    ['Queue: T,*p9', 'Line 3 has "T,*p9" for the queue'],
    ['Queue: SZ or ZS', 'Line 3 has "SZ or ZS" for the queue'],
    ['Queue: SZ, no hold', 'Line 3 has "Queue: SZ, no hold" for the queue'],
    ['Queue: SZ\nHold: TT', 'Line 4 has "TT" for a piece. It must be one letter'],
    ['#Q=[TT](S)Z', 'Line 3 has "#Q=[TT](S)Z" for the queue'],
    ['Queue: SZ\nQueue: L', 'Line 4 gives the queue or the hold a second time'],
    [`Hold: T\nQueue: ${'S'.repeat(1000)}`, 'Line 4 makes too many pieces: the limit is 1000'],
  ])('that is labelled and not understood is refused with its line, %#', (text, message) => {
    expect(() => readLevel(under(text))).toThrow(message);
  });

  test.each([
    ['Queue: SZ\nLLLIIIIJJJ\nXXXX..XXXX'],
    ['Hold:\nNext:\nSZ\nLLLIIIIJJJ\nXXXX..XXXX'],
    ['LLLIIIIJJJ   Next: SZ\nXXXX..XXXX   Hold: -'],
  ])('may also be above or beside it, and takes no row with it, %#', (text) => {
    expect(readLevel(text)).toMatchObject({ board: ['LLLIIIIJJJ', 'XXXX..XXXX'], supply: { queue: 'SZ', hold: '' } });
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

// A pattern that went back over such a run would not finish.
test.each([
  ['Queue: I', ' ', '!', 'for the queue'],
  ['Queue: I', '*', '!', 'for the queue'],
  ['#Q=[', ' ', '!', 'for the queue'],
  ['XXXX', '\u0301\u0323', 'XXXXXX', 'Line 3 has'],
  ['I', ' ', 'XXXXXXXX!', 'Line 3 has'],
])('%j, a very long run of %j and %j is refused', (before, run, after, message) => {
  expect(() => readLevel(under(`${before}${run.repeat(700_000)}${after}\nXXXX..XXXX`))).toThrow(message);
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

test.each([
  ['#Q=[T](O)SZ', 'SZ', 'T'],
  ['#Q=[O](T)SZ', 'SZ', 'T'],
  ['#Q=[](T)OSZ', 'SZ', 'T'],
  ['#Q=[T](O)', 'T', ''],
  ['Queue: OSZ', 'SZ', ''],
])('the finished setup of the quiz %s has the pieces that an O leaves', (comment, queue, hold) => {
  const text = encoder.encode([{ comment, operation: { type: 'O', rotation: 'spawn', x: 0, y: 0 } }]);
  expect(levelsOfFumen(readLevelText(text)).at(-1)).toMatchObject({
    board: ['OO........', 'OO........'],
    supply: { queue, hold, count: (queue + hold).length },
  });
});

test('pieces that are labelled beside a fumen are read or refused, and so is its own quiz', () => {
  const fumen = writeFumen(BOARD)!;
  expect(readLevel(`https://example.org/?next=1&d=${fumen}\nQueue: SZ, Hold: T`).supply).toMatchObject({
    queue: 'SZ',
    hold: 'T',
  });
  expect(() => readLevel(`${fumen}\nQueue: S0`)).toThrow('Line 2 has "S0"');
  expect(() => readLevel(encoder.encode([{ comment: '#Q=[](S)Z0' }]))).toThrow('"#Q=[](S)Z0", can\'t be read');
  expect(readLevel(encoder.encode([{ comment: 'Next: a T-spin' }])).hint).toBe('Next: a T-spin');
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

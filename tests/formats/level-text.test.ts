import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { writeFumen } from '../../src/formats/fumen/fumen';
import { createGame, importFumen, readLevel } from '../../src/runtime';
import { codeBlocks } from '../support/manual';

const BOARD = ['T.........', 'TT..XX..OO', 'TXX.XXXXOO'];
const clean = BOARD.join('\n');

describe('a typed board', () => {
  test('becomes a Standard level whose cells are all targets', () => {
    expect(readLevel(clean)).toMatchObject({
      board: BOARD,
      targets: ['*.........', '**..**..**', '***.******'],
      goal: { kind: 'standard' },
    });
  });

  test.each([
    ['in small letters', clean.toLowerCase()],
    ['with _ and G', clean.replaceAll('.', '_').replaceAll('X', 'G')],
    ['with #', clean.replaceAll('X', '#')],
    ['with a byte-order mark and Windows line ends', `\uFEFF${BOARD.join('\r\n')}\r\n`],
    ['with old Mac line ends', BOARD.join('\r')],
    ['indented and double-spaced', `\n\t ${BOARD.join('  \n\n    ')}`],
    ['under empty rows', `..........\n${clean}`],
    ['under a title', `# My T-spin setup\n${clean}`],
    ['under a title made of piece letters', `Slot\n${clean}`],
    ['in a chat', `Let's go...\n\`\`\`text\n${clean}\n\`\`\`\nCan you do it?`],
    ['in a fence on its own lines', `\`\`\`${clean}\`\`\``],
    ['quoted', `> ${BOARD.join('\n> ')}`],
    ['with a chat’s ellipses and escapes', clean.replaceAll('...', '…').replaceAll('X', '\\#')],
    ['on lines with a name and a remark', `[12:01] bob: ${clean} <- here, thanks!`],
    ['under words of piece letters', `## Lost logs\n${clean}\nLots to jolt`],
    ['after a word and a fence', `look \`\`\`${clean}\`\`\``],
    ['run into one line', BOARD.join(' ')],
    ['with its rows broken', BOARD.map((row) => `${row.slice(0, 7)}\n${row.slice(7)}`).join('\n')],
    ['with spaces and walls', `${BOARD.map((row) => `| ${[...row].join(' ')} |`).join('\n')}\n+-----+`],
    ['as a list in code', JSON.stringify(BOARD, null, 2)],
  ])('reads the same %s', (_how, text) => {
    expect(readLevel(text)).toEqual(readLevel(clean));
  });

  test.each([
    ['Title\nXXXX.XXXX\nXXXX.XXXXX', 'Line 2 has 9 squares, and a row has 10'],
    ['XXXX.XXXXX\nXXX', 'Line 2 has 3 squares'],
    ['XXXX.XXXX\nXXXX.XXXXXX', 'Line 1 has 9 squares'],
    ['XXXX.XXXXX\n\nXXXQ.XXXXX', 'Line 3 has "Q"'],
    ['XXXX.XXXXX\nand another\nXXXX.XXXXX', 'Line 2 has "a"'],
    ['XXXX.XXXXX\n'.repeat(24), 'has 24 rows: the limit is 23'],
    ['IIIILLLJJK\nXXXX.XXXXX', 'Line 1 has "K"'],
    ['XXXX.XXXXX\n0000..0000', 'Line 2 has "0"'],
    ['TT\nXXXX.XXXXX', 'Line 1 has 2 squares'],
    ['XXXX.XXXXX\nXXXX.XXXXX\n\nXX..XXXXXX', 'Line 4 begins more rows after a gap'],
    ['Hello there', 'not a level, a fumen, or a board'],
    [' \n', 'empty'],
    ['.'.repeat(1_600_000), 'the limit is 1.5 MB'],
  ])('%#: a slip is named', (text, message) => {
    expect(() => readLevel(text)).toThrow(message);
  });
});

describe('a fumen', () => {
  const field = Field.create(BOARD.join('').replaceAll('.', '_'));
  const drop = (x: number) => ({ operation: { type: 'I', rotation: 'spawn', x, y: 5 } });
  const fumen = encoder.encode([{ field, comment: '#Q=[S](I)IZ;Päivää <b>' }, drop(1), drop(5), {}]);
  const { pages } = importFumen(fumen);

  test('gives each page with its board and comment', () => {
    expect(pages.map(({ board }) => board.length)).toEqual([3, 3, 6, 6]);
    expect(pages[0]).toEqual({ board: BOARD, comment: '#Q=[S](I)IZ;Päivää <b>' });
  });

  test('gives a level its queue and hold, and otherwise reads as the typed board does', () => {
    const level = readLevel(fumen);
    expect(createGame({ level }).view()).toMatchObject({
      board: BOARD,
      hold: 'S',
      active: { piece: 'I' },
      next: ['I', 'Z'],
    });
    expect([level.hint, readLevel(writeFumen(BOARD)!)]).toEqual(['Päivää <b>', readLevel(clean)]);
  });

  test.each([
    ['in an address', `https://example.org/fumen/?${fumen}`],
    ['among parameters', `https://example.org/#?lng=en&d=${fumen}&page=2`],
    ['with a page and a capital prefix', `${fumen.replace('v', 'D')}#2`],
    ['in a sentence', `Try this: ${fumen} and tell me how it goes`],
    ['before more of a path', `https://example.org/f/${fumen}/edit`],
    ['in a search', `?q=see+${fumen}+ok`],
    ['in brackets', `[the setup](${fumen}), or not.`],
    ['percent-encoded', encodeURIComponent(fumen)],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(fumen))],
    ['broken over quoted lines', `> ${fumen.replace(/.{17}/g, '$&\r\n> ')}\r\nThanks`],
  ])('reads the same %s', (_how, text) => {
    expect(importFumen(text).pages).toEqual(pages);
  });

  test('of version 110 is read', () => {
    // 209 unchanged squares, one that becomes grey, 10 more unchanged, and a page with no piece.
    const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
    const runs = [8 * 220 + 208, 16 * 220, 8 * 220 + 9].map((run) => digits[run % 64] + digits[run >> 6]);
    expect(importFumen(`v110@${runs.join('')}AAA`).pages).toEqual([{ board: ['.........X'], comment: '' }]);
  });

  test.each([
    [fumen.slice(0, -2), 'cut off or damaged'],
    [fumen.slice(0, 20), 'cut off or damaged'],
    ['v115@', 'cut off or damaged'],
    ['v100@vhAAgH', 'not a fumen of a known version'],
    [`v115@${`vh/${'AAA'.repeat(64)}`.repeat(40)}`, '2000 pages'],
  ])('%#: a bad one is refused with the cause', (text, message) => {
    expect(() => readLevel(text)).toThrow(message);
  });

  test('comes back from any board that is exported', () => {
    const board = fc.array(fc.stringMatching(/^[.XIOTJLSZ]{9}X$/), { maxLength: 23 });
    fc.assert(
      fc.property(
        board,
        (rows) =>
          void expect(importFumen(writeFumen(rows, 'TI', 'O')!).pages).toEqual([
            { board: rows, comment: '#Q=[O](T)I' },
          ]),
      ),
      { seed: 1 },
    );
    expect(writeFumen(['XXXXXX'])).toBeNull();
  });

  test.each([fumen, clean])('%#: damaged text gives a level that starts, or a plain error', (text) => {
    const property = fc.property(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, lost, put) => {
      let level;
      try {
        level = readLevel(text.slice(0, at) + put + text.slice(at + lost));
      } catch (error) {
        return void expect(error.constructor).toBe(Error);
      }
      expect(createGame({ level }).view().timeMs).toBe(0);
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });
});

describe("a level's file", () => {
  const [, example] = codeBlocks('formats.md', 'json');
  const level = readLevel(example);
  const changed = (changes) => JSON.stringify({ ...level, ...changes });

  test('reads the same again, also from a chat', () => {
    for (const text of [
      JSON.stringify(level),
      example.replaceAll('"', '”').replaceAll('  ', '\u00a0'),
      `${example} is called "it"`,
      example.replace('"T"', '"t"'),
      `\uFEFFMy level:\r\n\`\`\`json\r\n${example}\`\`\`\r\nEnjoy!`,
    ])
      expect(readLevel(text)).toEqual(level);
  });

  test.each([
    [changed({ supply: { count: 0 } }), '"supply.count" must be a whole number from 1 to 1000; got 0'],
    [changed({ supply: { queue: 'TQ' } }), 'supply.queue must be letters from'],
    [changed({ goal: { kind: 'race' } }), '"goal.kind" must be one of'],
    [changed({ board: ['XX'], targets: undefined }), '"board.0" must be 10 squares long'],
    [changed({ board: ['.........X'], targets: ['*.........'] }), '"targets.0" must be "*" on cells of the board'],
    [changed({ name: 'x'.repeat(41) }), '"name" must be text of at most 40 characters'],
    [example.replace('"name":', 'name:'), 'at line 4'],
    [example.slice(0, 150), 'may be cut off'],
  ])('%#: a bad one names its field', (text, message) => {
    expect(() => readLevel(text)).toThrow(message);
  });
});

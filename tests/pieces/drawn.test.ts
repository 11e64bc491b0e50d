import { expect, test } from 'vitest';
import { Color } from '../../src/components/cell';
import { squareIndex } from '../../src/components/draw-list';
import { FinesseFaulted } from '../../src/components/events';
import { eventsOf } from '../../src/engine/event';
import { cellAt, gridOf } from '../../src/entities/grid-index';
import { LEVEL } from '../../src/formats/level/level';
import { readLevel } from '../../src/formats/level/level-text';
import { headerOf } from '../../src/formats/reading/versions';
import { checkRulesetFile, rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { squaresOf } from '../../src/geometry/grid';
import { resolveWell } from '../../src/rulesets/resolve-well';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { createGame } from '../../src/runtime/blocks/create-game';
import { trayPieceOf } from '../../src/runtime/blocks/drawing';
import { hintOf } from '../../src/runtime/bot/hint';
import { findMode } from '../../src/runtime/blocks/options';
import { modeOf, rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { withRuleset } from '../../src/ui/games/blocks/board-edits';
import { scene, start, tap, times } from '../support/play';
const CORNER = { letter: 'a', rows: ['XX', 'X.'] };
const BAR = { letter: 'b', rows: ['XXX'] };
const withPieces = (pieces, options = {}) =>
  start({ mode: 'marathon', ...options, rules: { pieces, ...options.rules } });

test('drawn pieces are dealt, turned, held, shown and cleared', () => {
  const game = withPieces([CORNER, BAR], { queue: 'aba', board: ['XXXX.XXXXX'] });
  expect(new Set(game.view().next)).toEqual(new Set('ab'));
  tap(game, 'hold', 'rotate-cw');
  expect([game.view().hold, game.view().ghost]).toEqual([
    'a',
    [
      [4, 0],
      [4, 1],
      [4, 2],
    ],
  ]);
  tap(game, 'hard-drop', 'rotate-ccw', 'left', 'left', 'hard-drop');
  expect(game.view().board).toEqual(['..a.b.....', '..aab.....']);
  expect(playReplay(JSON.parse(JSON.stringify(game.replay()))).hash()).toBe(game.hash());
});

test('the usual kinds keep their numbers, and a drawn piece gets a colour that no other in the game has', () => {
  const game = withPieces(['IT', CORNER, { ...BAR, color: '#123456' }, { letter: 'S', rows: ['X'] }], {
    board: ['ITXabS....'],
  });
  const { hue } = game.draw();
  const kinds = [0, 1, 2, 3, 4, 5].map((x) => game.world.store(Color).kind[cellAt(game.world, x, 0)!]);
  expect([kinds, kinds.map((_, x) => hue[squareIndex(x, 0)])]).toEqual([
    [0, 2, 25, 26, 27, 28],
    [0, 2, 25, 1, 30, 5],
  ]);
  expect(trayPieceOf(game, 'b', 0).cells.map(({ x, hue }) => [x, hue])).toEqual([
    [0, 30],
    [1, 30],
    [2, 30],
  ]);
});

test('a piece can have states and a spawn place of its own', () => {
  const game = withPieces([{ letter: 'd', rows: ['XX'], turns: [['X', 'X']], spawn: [-4, -3] }]);
  const cells = [0, 1, 2].map(() => [game.view().active!.cells, tap(game, 'rotate-cw')][0]);
  expect(cells).toEqual([
    [
      [0, 16],
      [1, 16],
    ],
    [
      [0, 15],
      [0, 16],
    ],
    [
      [0, 16],
      [1, 16],
    ],
  ]);
});

test('finesse, the hint and the autoplayer follow them', async () => {
  const game = withPieces([BAR], { board: ['XXXXXXX...'] });
  expect(squaresOf(gridOf(game.world), (await hintOf(game))!.pose).map(({ x }) => x)).toEqual([7, 8, 9]);
  tap(game, ...times(4, 'right'), 'hard-drop');
  expect(eventsOf(game.events, FinesseFaulted)[0].shortest).toEqual(['far-right']);

  const auto = withPieces('small', { systems: (list) => [...list, findSystem('autoplay')] });
  auto.advance(60_000);
  expect([auto.view().status, auto.view().lines > 15]).toEqual(['playing', true]);
});

test('a large piece plays, from a position too', () => {
  const block = { letter: 'B', rows: Array(5).fill('XXXXX') };
  const game = withPieces([block], scene('B', 0, Array(5).fill('@@@@@.....')));
  tap(game, 'hard-drop', 'rotate-cw', ...times(3, 'right'), 'hard-drop');
  expect(playReplay(game.replay()).view().lines).toBe(5);
});

test('a drawing may be typed loosely', () => {
  expect(resolveWell({ pieces: [{ letter: 'a', rows: [' #', 'x_x '] }] }, 'well').drawn).toEqual([
    { letter: 'a', rows: ['.X.', 'X.X'] },
  ]);
});

test.each([
  [[{ letter: 'a', rows: [] }], 'rules.pieces[0].rows: the piece a is empty'],
  [[{ letter: 'a', rows: ['..'] }], 'the piece a is empty'],
  [[{ letter: 'a', rows: ['X'.repeat(17)] }], 'too wide or too high. The limit is 16 × 16'],
  [[{ letter: 'a', rows: Array(1e6).fill('X') }], 'The limit is 16 × 16'],
  [[{ letter: 'a', rows: ['XXXXX'] }], 'needs a width of 5; got 4'],
  [[CORNER, { ...BAR, letter: 'a' }], 'Two pieces have the letter a'],
  [[CORNER, { letter: 'b', rows: ['XX.', 'X..'] }], 'The piece b is a duplicate of the piece a'],
  [['O', { letter: 'b', rows: ['XX', 'XX'] }], 'The piece b is a duplicate of the piece O'],
  [[{ ...BAR, letter: 'X' }], 'but not X, which is grey'],
  [[{ ...BAR, rows: ['X?'] }], 'made of X for a cell'],
  [[{ ...BAR, turns: [['X', 'X']] }], 'must be 3, as in its rows; got 2'],
  [[{ ...BAR, colour: '#fff' }], 'Did you mean "color"'],
  [[], 'one or more piece letters'],
  [Array(26).fill(BAR), 'at most 25'],
  [7, 'rules.pieces must be'],
])('bad pieces are refused, case %#', (pieces, message) => {
  expect(() => withPieces(pieces, { rules: { width: 4 } })).toThrow(message);
});

test('they travel in a ruleset and a level, and decide its leaderboard', () => {
  const rulesetWith = (pieces) => ({
    ...rulesetOf(findMode('marathon')),
    name: 'Mine',
    well: resolveWell({ pieces }, 'well'),
  });
  const file = rulesetWith(['T', CORNER]);
  const read = checkRulesetFile(JSON.parse(JSON.stringify(rulesetData(file))));
  expect(read.well).toEqual(file.well);
  expect(modeOf(read).edition).toBe(modeOf(file).edition);
  expect(modeOf(rulesetWith(['T', { ...CORNER, rows: ['X'] }])).edition).not.toBe(modeOf(file).edition);

  const level = readLevel(
    JSON.stringify({ ...headerOf(LEVEL), board: ['aa.TTT...X'], supply: { queue: 'aT' }, ruleset: rulesetData(file) }),
  );
  expect(createGame({ level }).view()).toMatchObject({ board: ['aa.TTT...X'], active: { piece: 'a' } });
  expect(withRuleset(level, null)).toMatchObject({ board: ['XX.TTT...X'], supply: { queue: 'T' } });
});

import { expect, test } from 'vitest';
import { Pace } from '../../src/components/records';
import { inEnglish } from '../../src/engine/presentation/words';
import { MODES } from '../../src/modes/catalogue';
import { hudStatsOf } from '../../src/player/hud/hud-stats';
import { createGame, defineSystem } from '../../src/runtime';
import { shippedLevels } from '../../src/runtime/blocks/levels';
import { start } from '../support/play';

const names = (game, contest = {}) =>
  hudStatsOf(game, contest)
    .map(({ name }) => name)
    .join(' ');

test.each([
  ['classic', 'score level lines best record'],
  ['marathon', 'score level lines time pieceRate best faults'],
  ['sprint', 'linesLeft time pieceRate best faults'],
  ['ultra', 'score timeLeft level pieceRate best faults'],
  ['dig', 'rowsLeft time pieceRate best faults'],
  ['zen', 'score lines time pieceRate faults'],
])('%s shows %s', (mode, shown) => {
  expect(names(start({ mode }), { ...MODES.get(mode), best: null })).toBe(shown);
});

test.each([
  ['standard', 'targets piecesLeft score time'],
  ['time-attack', 'targets piecesLeft score timeLeft'],
  ['beat-the-score', 'score piecesLeft timeLeft'],
  ['dodge', 'piecesLeft score timeLeft'],
])('a level with the goal %s shows %s', (kind, shown) => {
  const level = shippedLevels().find(({ goal }) => goal.kind === kind);
  expect(names(createGame({ level }), { rankedBy: 'time', best: null })).toBe(shown);
});

test("a mod's stat stands before the clock, or first if the mode says so", () => {
  const mod = defineSystem({ name: 'mod', stats: { grade: { label: 'Grade', value: () => 'A' } }, run() {} });
  const game = start({ mode: 'sprint', systems: (list) => [...list, mod] });
  expect(names(game)).toBe('linesLeft grade time pieceRate faults');
  expect(names(game, { mainStat: 'grade' })).toBe('grade linesLeft time pieceRate faults');
});

test('a split compares the times at which two games passed a multiple of ten lines', () => {
  const best = [
    [4000, 8],
    [6000, 12],
    [11_000, 20],
  ];
  const splitOf = (points, pace) => {
    const game = start({ mode: 'sprint' });
    Object.assign(game.world.get(Pace), { points });
    const { name, label, value } = hudStatsOf(game, { rankedBy: 'time', best: { pace, timeMs: 20_000 } })[3];
    return [name, inEnglish(label), value];
  };
  expect(splitOf([[5000, 9]], best)).toEqual(['best', 'Best', 20_000]);
  expect(
    splitOf(
      [
        [5580, 10],
        [9000, 19],
      ],
      best,
    ),
  ).toEqual(['gap', 'At 10 lines', -420]);
  expect(
    splitOf(
      [
        [5580, 10],
        [12_000, 23],
      ],
      [],
    ),
  ).toEqual(['split', 'At 20 lines', 12_000]);
});

test.each([
  [undefined, 'score'],
  ['lines', 'lines'],
])('a goal does not hide the figure that a game is ranked by: %s', (figure, name) => {
  expect(names(start({ mode: 'sprint' }), { rankedBy: 'score', figure }).split(' ')).toContain(name);
});

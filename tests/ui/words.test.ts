import { expect, test } from 'vitest';
import { calloutOf } from '../../src/player/hud/callouts';
import { latestSplit } from '../../src/player/hud/splits';
import { formatTime } from '../../src/ui/i18n/format';
import { texts } from '../../src/ui/i18n/texts';
import { scene, start, tap } from '../support/play';

test('a spin is named with its lines, and a lock that does nothing is not', () => {
  const named = (floor: string) => {
    const game = start({ mode: 'marathon', ...scene('T', 0, ['.@........', '@@@.......', floor]) });
    tap(game, 'rotate-cw', 'hard-drop');
    return calloutOf(texts, game.events)?.title;
  };
  expect(['.XXXXXXXXX', '.XXXXXXXX.', '..........'].map(named)).toEqual([
    'T-spin mini single',
    'T-spin mini',
    undefined,
  ]);
});

test('of several clears in one frame the last is named, with all that it earned', () => {
  const game = start({ mode: 'marathon', queue: 'III', board: Array(12).fill('XXXXX.XXXX') });
  for (let piece = 0; piece < 3; piece++) tap(game, 'rotate-cw', 'hard-drop');
  expect(calloutOf(texts, game.events)).toEqual({
    title: 'Perfect clear',
    notes: ['Quad', 'Back-to-back ×2', 'Combo 2', 'Level 2'],
    isFeat: true,
  });
});

test('a split compares the times at which two games passed a multiple of ten lines', () => {
  const best: [number, number][] = [
    [4000, 8],
    [6000, 12],
    [11_000, 20],
  ];
  expect(latestSplit([[5000, 9]], best)).toBeNull();
  expect(
    latestSplit(
      [
        [5580, 10],
        [9000, 19],
      ],
      best,
    ),
  ).toEqual({ lines: 10, timeMs: 5580, gapMs: -420 });
  expect(
    latestSplit(
      [
        [5580, 10],
        [12_000, 23],
      ],
      [],
    ),
  ).toEqual({ lines: 20, timeMs: 12_000, gapMs: null });
});

test('times are cut, not rounded', () => {
  expect([formatTime(62_345), formatTime(59_999, 1), formatTime(9_999, 0)]).toEqual(['1:02.345', '0:59.9', '0:09']);
});

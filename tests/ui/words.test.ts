import { expect, test } from 'vitest';
import { inEnglish } from '../../src/engine/presentation/words';
import { formatTime } from '../../src/locales/format';
import { calloutOf } from '../../src/player/hud/callout-view';
import { cuesOf } from '../support/cues';
import { scene, start, tap } from '../support/play';

function calloutIn(game) {
  const callout = calloutOf(cuesOf(game));
  return callout && { ...callout, title: inEnglish(callout.title), notes: callout.notes.map(inEnglish) };
}

test('a spin is named with its lines, and a lock that does nothing is not', () => {
  const named = (floor: string) => {
    const game = start({ mode: 'marathon', ...scene('T', 0, ['.@........', '@@@.......', floor]) });
    tap(game, 'rotate-cw', 'hard-drop');
    return calloutIn(game)?.title;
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
  expect(calloutIn(game)).toEqual({
    title: 'Perfect clear',
    notes: ['Quad', 'Back-to-back ×2', 'Combo 2', 'Level 2'],
    isFeat: true,
  });
});

test('times are cut, not rounded', () => {
  expect([formatTime(62_345), formatTime(59_999, 1), formatTime(9_999, 0)]).toEqual(['1:02.345', '0:59.9', '0:09']);
});

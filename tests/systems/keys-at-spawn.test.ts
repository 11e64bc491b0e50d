import { expect, test } from 'vitest';
import { playReplay } from '../../src/runtime/replay/play-replay';
import { start, tap } from '../support/play';
const marathon = (keysAtSpawn, rules = {}) =>
  start({ mode: 'marathon', queue: 'TJLS', rules, handling: { keysAtSpawn } });

test.each([
  ['rotate-cw', 1],
  ['rotate-180', 2],
  ['rotate-ccw', 3],
])('%s that is held turns the new piece, but only with the setting on', (action, rotation) => {
  const rotations = [undefined, true].map((isOn) => {
    const game = marathon(isOn);
    game.press(action);
    tap(game, 'hard-drop');
    game.advance(5);
    expect('keysAtSpawn' in game.replay().handling).toBe(Boolean(isOn));
    expect(playReplay(game.replay()).hash()).toBe(game.hash());
    return game.view().active!.rotation;
  });
  expect(rotations).toEqual([0, rotation]);
});

test('a turn that is pressed while there is no piece turns it once', () => {
  const game = marathon(true, { entryDelayMs: 100 });
  tap(game, 'hard-drop');
  game.press('rotate-cw');
  game.advance(200);
  expect(game.view().active!.rotation).toBe(1);
});

test('a hold that is held swaps the new piece', () => {
  const pieces = [false, true].map((isOn) => {
    const game = marathon(isOn);
    game.press('hold');
    game.advance(2);
    tap(game, 'hard-drop');
    game.advance(5);
    return [game.view().active!.piece, game.view().hold];
  });
  expect(pieces).toEqual([
    ['L', 'T'],
    ['T', 'L'],
  ]);
});

import { expect, test } from 'vitest';
import { playReplay } from '../../src/game';
import { gameAtStart, Playback } from '../../src/game/playback';
import { Timeline } from '../../src/game/timeline';
import { Viewing } from '../../src/ui/screens/replay/viewing';
import { fixture } from '../support/fixtures';

const replay = fixture('replays/sprint.json');

function watch() {
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(Infinity);
  let nowMs = 0;
  const viewing = new Viewing(replay, timeline, () => nowMs);
  return { viewing, frame: (ms = 0) => ((nowMs += ms), viewing.frame()) };
}

test.each([0.25, 1, 8])('at %s× time passes at that rate', (speed) => {
  const { viewing, frame } = watch();
  viewing.speed.value = speed;
  viewing.togglePause();
  for (let count = 0; count < 400; count++) frame(2.5);
  expect(viewing.game.view().timeMs).toBe(1000 * speed);
});

test('watched twice, it shows every key and ends the same', () => {
  const { viewing, frame } = watch();
  viewing.speed.value = 8;
  for (let time = 0; time < 2; time++) {
    const lit = new Set();
    viewing.togglePause();
    while (viewing.isRunning) {
      frame(16);
      for (const action of viewing.pressed.value.split(' ').filter(Boolean)) lit.add(action);
    }
    expect([viewing.game.hash(), lit]).toEqual([playReplay(replay).hash(), new Set(replay.actions)]);
  }
});

test('a step goes one piece on or back, and shows no effects', () => {
  const { viewing, frame } = watch();
  const cellsAfter = (step) => {
    viewing.stepPiece(step);
    expect(frame()).toEqual([]);
    return viewing.game.view().board.join('').replaceAll('.', '').length;
  };
  expect([1, 1, -1, -1, -1].map(cellsAfter)).toEqual([4, 8, 4, 0, 0]);
});

test('on a slow machine a seek takes several frames, says how far it is, and still ends exactly', () => {
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(Infinity);
  let nowMs = 0;
  const viewing = new Viewing(replay, timeline, () => nowMs++);
  viewing.seek(9000);
  viewing.frame();
  expect([viewing.timeMs.value, viewing.reachedMs.value]).toEqual([9000, viewing.game.view().timeMs]);
  expect(viewing.reachedMs.value).toBeLessThan(1000);
  while (viewing.reachedMs.value !== null) viewing.frame();
  expect(viewing.game.view()).toEqual(playReplay(replay, { untilMs: 9000 }).view());
});

import { expect, test } from 'vitest';
import { playReplay } from '../../src/game';
import { gameAtStart, Playback } from '../../src/game/replay/playback';
import { Timeline } from '../../src/game/replay/timeline';
import { ReplayLoop } from '../../src/ui/screens/replay/replay-loop';
import { fixture } from '../support/fixtures';

const replay = fixture('replays/sprint.json');

function watch() {
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(Infinity);
  let nowMs = 0;
  const loop = new ReplayLoop(replay, timeline, () => nowMs);
  return { loop, frame: (ms = 0) => ((nowMs += ms), loop.frame()) };
}

test.each([0.25, 1, 8])('at %s× time passes at that rate', (speed) => {
  const { loop, frame } = watch();
  loop.speed.value = speed;
  loop.togglePause();
  for (let count = 0; count < 400; count++) frame(2.5);
  expect(loop.game.view().timeMs).toBe(1000 * speed);
});

test('watched twice, it shows every key and ends the same', () => {
  const { loop, frame } = watch();
  loop.speed.value = 8;
  for (let time = 0; time < 2; time++) {
    const lit = new Set();
    loop.togglePause();
    while (loop.isRunning) {
      frame(16);
      for (const action of loop.pressed.value.split(' ').filter(Boolean)) lit.add(action);
    }
    expect([loop.game.hash(), lit]).toEqual([playReplay(replay).hash(), new Set(replay.actions)]);
  }
});

test('a step goes one piece on or back, and shows no effects', () => {
  const { loop, frame } = watch();
  const cellsAfter = (step) => {
    loop.stepPiece(step);
    expect(frame()).toEqual([]);
    return loop.game.view().board.join('').replaceAll('.', '').length;
  };
  expect([1, 1, -1, -1, -1].map(cellsAfter)).toEqual([4, 8, 4, 0, 0]);
});

test('on a slow machine a seek takes several frames, says how far it is, and still ends exactly', () => {
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(Infinity);
  let nowMs = 0;
  const loop = new ReplayLoop(replay, timeline, () => nowMs++);
  loop.seek(9000);
  loop.frame();
  expect([loop.timeMs.value, loop.reachedMs.value]).toEqual([9000, loop.game.view().timeMs]);
  expect(loop.reachedMs.value).toBeLessThan(1000);
  while (loop.reachedMs.value !== null) loop.frame();
  expect(loop.game.view()).toEqual(playReplay(replay, { untilMs: 9000 }).view());
});

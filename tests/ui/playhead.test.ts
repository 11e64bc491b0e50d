import { expect, test } from 'vitest';
import { playReplay } from '../../src/runtime';
import { gameAtStart, Playback } from '../../src/runtime/replay/playback';
import { Timeline } from '../../src/runtime/replay/timeline';
import { Playhead } from '../../src/ui/screens/replay/playhead';
import { fixture } from '../support/fixtures';

const replay = fixture('replays/sprint.json');

function watch() {
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(Infinity);
  let nowMs = 0;
  const head = new Playhead([{ replay, timeline }], () => nowMs);
  head.togglePause();
  return { head, frame: (ms = 0) => ((nowMs += ms), head.loop.frame()) };
}

test.each([0.25, 1, 8])('at %s× time passes at that rate', (speed) => {
  const { head, frame } = watch();
  head.setSpeed(speed);
  head.togglePause();
  for (let count = 0; count < 400; count++) frame(2.5);
  expect(head.timeline.game.view().timeMs).toBe(1000 * speed);
});

test('watched twice, it shows every key and ends the same', () => {
  const { head, frame } = watch();
  head.setSpeed(8);
  for (let time = 0; time < 2; time++) {
    const lit = new Set();
    head.togglePause();
    while (head.loop.isRunning) {
      frame(16);
      for (const action of head.pressed.value.split(' ').filter(Boolean)) lit.add(action);
    }
    expect([head.timeline.game.hash(), lit]).toEqual([playReplay(replay).hash(), new Set(replay.actions)]);
  }
});

test('a step goes one piece on or back, and shows no effects', () => {
  const { head, frame } = watch();
  const cellsAfter = (step) => {
    head.stepPiece(step);
    expect(frame()).toEqual([]);
    return head.timeline.game.view().board.join('').replaceAll('.', '').length;
  };
  expect([1, 1, -1, -1, -1].map(cellsAfter)).toEqual([4, 8, 4, 0, 0]);
});

test('on a slow machine a seek takes several frames, says how far it is, and still ends exactly', () => {
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(Infinity);
  let nowMs = 0;
  const head = new Playhead([{ replay, timeline }], () => nowMs++);
  head.togglePause();
  head.seek(9000);
  head.loop.frame();
  expect([head.timeMs.value, head.reachedMs.value]).toEqual([9000, head.timeline.game.view().timeMs]);
  expect(head.reachedMs.value).toBeLessThan(1000);
  while (head.reachedMs.value !== null) head.loop.frame();
  expect(head.timeline.game.view()).toEqual(playReplay(replay, { untilMs: 9000 }).view());
});

import { describe, expect, test } from 'vitest';
import { Gesture } from '../../src/player/input/gesture';
import { inputsDown, RestingAxes } from '../../src/player/input/pad-state';

/** The actions of a finger that moves through `[x, y, ms]` legs in straight lines, sampled every 10 ms, and lifts. */
function stroke(...legs: [dx: number, dy: number, ms: number][]) {
  let point = { x: 5, y: 5, atMs: 0 };
  const gesture = new Gesture(point, 'rotate-cw');
  const actions = legs.flatMap(([dx, dy, ms]) =>
    Array.from({ length: ms / 10 }, () => {
      point = { x: point.x + (dx * 10) / ms, y: point.y + (dy * 10) / ms, atMs: point.atMs + 10 };
      return gesture.moveTo(point);
    }).flat(),
  );
  return [...actions, ...gesture.liftAt(point)].join(' ');
}

describe('gestures', () => {
  test('a short touch turns, even with a tremble, and a long one does not', () => {
    expect([stroke([0, 0, 80]), stroke([0.3, 0.2, 80]), stroke([0, 0, 800])]).toEqual(['rotate-cw', 'rotate-cw', '']);
  });

  test('a drag moves cell by cell, there and back, at any speed', () => {
    expect(stroke([3, 0, 900], [-2, 0, 40])).toBe('right right right left left');
  });

  test('a sagging drag drops nothing', () => {
    expect(stroke([-4, 2, 400])).toBe('left left left left');
  });

  test('a slow drag down is a soft drop, and so is a fast one that stops before it lifts', () => {
    expect(stroke([0, 2.4, 500])).toBe('soft-drop soft-drop');
    expect(stroke([0, 3.4, 60], [0, 0, 150])).toBe('soft-drop soft-drop soft-drop');
  });

  test('a brisk but steady drag down is not a flick', () => {
    expect(stroke([0, 7, 300])).not.toContain('hard-drop');
  });

  test('a slanted flick down drops in the same column, also straight after a drag', () => {
    expect(stroke([2, 0, 300], [2, 5, 80])).toMatch(/^right right (soft-drop )+hard-drop$/);
  });

  test('a flick up holds', () => {
    expect(stroke([0.5, -3.5, 80])).toBe('hold');
  });
});

describe('a gamepad', () => {
  const down = (axes: number[], before: string[] = []) => [...inputsDown({ buttons: [], axes }, 0.4, new Set(before))];

  test('a stick counts past the dead zone, and holds on a little inside it', () => {
    expect([down([-0.39, 0]), down([-0.41, 0]), down([-0.35, 0], ['a0-']), down([-0.3, 0], ['a0-'])]).toEqual([
      [],
      ['a0-'],
      ['a0-'],
      [],
    ]);
  });

  test('with no standard mapping, triggers that rest at an end give nothing, however often they are pulled', () => {
    const rests = new RestingAxes({ mapping: '', axes: [0, 1, 1, 1] });
    const polls = [
      [0, 1, 1, 1],
      [0, 0, 1, 1],
      [0, -1, 1, 1],
      [0, 0, 1, 1],
      [-0.7, 1, 1, 1],
    ];
    expect(polls.map((axes) => down(rests.leaveOut(axes)))).toEqual([[], [], ['a1-'], [], ['a0-']]);
  });

  test('a stick that was tilted as its pad woke works once it has been let go', () => {
    const rests = new RestingAxes({ mapping: '', axes: [0, 1] });
    for (let poll = 0; poll < 60; poll++) rests.leaveOut([0, 0]);
    expect(down(rests.leaveOut([0, 1]))).toEqual(['a1+']);
  });

  test('each stick gives one direction at a time', () => {
    expect(down([0.8, 0.6, 0.1, -0.9])).toEqual(['a0+', 'a3-']);
  });
});

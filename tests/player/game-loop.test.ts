import { describe, expect, test } from 'vitest';
import { Finesse } from '../../src/components/records';
import type { Action } from '../../src/geometry/tables/actions';
import { Controls } from '../../src/player/input/controls';
import { Coach } from '../../src/player/loop/coach';
import { GameLoop } from '../../src/player/loop/game-loop';
import { Timeline } from '../../src/runtime/replay/timeline';
import { cellCount, column, row, start } from '../support/play';

function begin(options = {}, countdownMs = 0, more = {}) {
  const clock = { now: 5000 };
  const game = start({ queue: 'TTT', ...options });
  const loop = new GameLoop(game, { countdownMs, now: () => clock.now, ...more });
  const run = (ms: number) => {
    for (let passed = 0; passed < ms; passed += 10) {
      clock.now += 10;
      loop.frame();
    }
  };
  return { clock, game, loop, run };
}

test('the same timed inputs give the same game at 30, 60, 100, 144 and 240 Hz', () => {
  const actions: Action[] = ['left', 'rotate-cw', 'hard-drop', 'right', 'soft-drop', 'rotate-ccw', 'hard-drop'];
  const script = Array.from({ length: 28 }, (_, index) => {
    const [action, atMs] = [actions[index % 7], 3.3 + index * 211.7];
    return [
      { action, atMs, isDown: true },
      { action, atMs: atMs + 20.1 + ((index * 97) % 260), isDown: false },
    ];
  })
    .flat()
    .sort((a, b) => a.atMs - b.atMs);

  const games = [30, 60, 100, 144, 240].map((hertz) => {
    const { clock, game, loop } = begin();
    const inputs = [...script];
    for (let frame = 1; frame <= hertz * 7; frame++) {
      clock.now = 5000 + (frame * 1000) / hertz;
      while (inputs.length > 0 && 5000 + inputs[0].atMs <= clock.now) {
        const { action, atMs, isDown } = inputs.shift()!;
        loop[isDown ? 'press' : 'release'](action, 5000 + atMs);
      }
      loop.frame();
      game.draw();
    }
    return game;
  });
  expect(cellCount(games[0].view().board)).toBe(32);
  expect(new Set(games.map((game) => game.hash())).size).toBe(1);
});

test('a 40 ms tap inside a 300 ms stall moves one cell', () => {
  const { clock, game, loop, run } = begin();
  clock.now += 300;
  loop.press('left', 5050);
  loop.release('left', 5090);
  run(500);
  expect([column(game), loop.phase.value]).toEqual([2, 'playing']);
});

test('a stall of over a second pauses, and none of it is played', () => {
  const { clock, game, loop, run } = begin();
  run(100);
  clock.now += 1500;
  loop.press('hard-drop', 5800);
  loop.frame();
  expect([loop.phase.value, loop.pauseReason, game.view().board, row(game)]).toEqual(['paused', 'stall', [], 19]);
  expect(game.view().timeMs).toBe(101);
});

test('a pause releases every key, and takes no game time', () => {
  const { clock, game, loop, run } = begin();
  loop.press('left', clock.now);
  loop.press('soft-drop', clock.now);
  run(20);
  loop.pause('away');
  const before = game.view();
  run(5000);
  loop.resume();
  run(400);
  expect([game.view().active, game.view().timeMs]).toEqual([before.active, before.timeMs + 400]);
  loop.press('left', clock.now);
  run(10);
  expect(column(game)).toBe(1);
});

test('a press in the same millisecond as the frame is in that frame', () => {
  const { clock, game, loop } = begin();
  clock.now += 16.5;
  loop.press('left', clock.now - 0.1);
  loop.frame();
  expect(column(game)).toBe(2);
});

test('two keys for one action each press it, and it is held until both are up', () => {
  const { clock, game, loop, run } = begin();
  const controls = new Controls(loop);
  controls.down('A', 'right', clock.now);
  controls.down('B', 'right', clock.now);
  controls.up('A', clock.now);
  run(10);
  expect(column(game)).toBe(5);
  run(300);
  expect(column(game)).toBe(7);
});

describe('the countdown', () => {
  const race = { mode: 'sprint', queue: 'ITO', handling: { arrMs: 0 } };

  test('takes no game time, and a key that is held through it is charged', () => {
    const { clock, game, loop, run } = begin(race, 1500);
    loop.press('left', clock.now);
    loop.press('hard-drop', clock.now);
    run(1490);
    expect([loop.phase.value, game.view().timeMs, column(game)]).toEqual(['countdown', 0, 3]);
    run(20);
    expect([loop.phase.value, game.view().timeMs, column(game), game.view().board]).toEqual(['playing', 10, 0, []]);
  });

  test('charges only for the time held, and not at all for a key that came up', () => {
    const { clock, game, loop, run } = begin(race, 1500);
    run(1400);
    loop.press('left', clock.now);
    loop.release('left', clock.now);
    loop.press('right', clock.now);
    expect([160, 10].map((ms) => (run(ms), column(game)))).toEqual([4, 6]);
  });

  test('keeps a hold and a turn for the first piece', () => {
    const { clock, game, loop, run } = begin(race, 1500);
    const controls = new Controls(loop);
    for (const action of ['rotate-ccw', 'hold'] as const) controls.tap(action, clock.now);
    run(1520);
    expect(game.view()).toMatchObject({ hold: 'I', active: { piece: 'T', rotation: 3 } });
  });

  test('starts again after a pause, with nothing held', () => {
    const { clock, game, loop, run } = begin(race, 1500);
    loop.press('left', clock.now);
    run(1400);
    loop.pause('away');
    loop.resume();
    run(1600);
    expect([game.view().timeMs, column(game)]).toEqual([100, 3]);
  });
});

test('a pause is followed by a countdown, each time', () => {
  const { game, loop, run } = begin({}, 0, { resumeMs: 1500 });
  for (const round of [1, 2]) {
    loop.pause('player');
    loop.resume();
    run(1400);
    expect([loop.phase.value, game.view().timeMs]).toEqual(['countdown', round + (round - 1) * 100]);
    run(200);
    expect(loop.phase.value).toBe('playing');
  }
});

test('after an undo the game waits for the first key, even after a top-out', () => {
  const { clock, game, loop, run } = begin({ mode: 'marathon', rules: { startLevel: 20 } }, 0, {
    waitsWhenLost: true,
  });
  const coach = new Coach(loop, new Timeline(game));
  run(60_000);
  expect([game.view().status, loop.phase.value]).toEqual(['lost', 'paused']);
  coach.obey('undo');
  const before = game.view();
  run(5000);
  expect([loop.phase.value, game.view()]).toEqual(['waiting', before]);
  new Controls(loop).tap('left', clock.now);
  run(10);
  expect([loop.phase.value, game.view().timeMs]).toEqual(['playing', before.timeMs + 10]);
});

test('a drag to the wall is one press, and no fault', () => {
  const { clock, game, loop, run } = begin({ mode: 'marathon' });
  const controls = new Controls(loop);
  for (const step of ['tap', 'repeat', 'repeat'] as const) {
    controls[step]('left', clock.now);
    run(50);
  }
  expect(column(game)).toBe(0);
  controls.tap('hard-drop', clock.now);
  run(10);
  expect([cellCount(game.view().board), game.world.get(Finesse).faults]).toEqual([4, 0]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { Rounds } from '../../src/player/match/rounds';
import { startOfMatch } from '../../src/runtime/match/create-match';
import { LocalMatch } from '../../src/runtime/match/match';
import { NO_GUARDS } from '../support/play';

afterEach(() => vi.restoreAllMocks());

function sofa() {
  const clock = { ms: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.ms);
  const round = new LocalMatch(startOfMatch({ seed: 1, players: [{ handling: NO_GUARDS }, { handling: NO_GUARDS }] }));
  const loop = new Rounds(round).loop.value;
  const loops = loop.boards;
  const frame = (ms: number) => ((clock.ms += ms), loops.forEach((loop) => loop.frame()));
  // All but the last tenth of a second of the countdown.
  const countDown = () => [700, 700].forEach(frame);
  countDown();
  return { clock, round, loop, loops, frame, countDown, phases: () => loops.map(({ phase }) => phase.value) };
}

test('one loop plays two boards, which pause and resume together', () => {
  const { round, loop, loops, frame, countDown, phases } = sofa();
  frame(600);
  expect(round.timeMs).toBe(500);
  loops[1].pause('gamepad');
  frame(500);
  expect([phases(), loops[0].pauseReason, round.timeMs]).toEqual([['paused', 'paused'], 'gamepad', 501]);
  loop.resume();
  countDown();
  frame(200);
  expect([phases(), round.timeMs]).toEqual([['playing', 'playing'], 601]);
});

test('when one tops out, both end, and the other has won', () => {
  const { clock, loops, frame, phases } = sofa();
  frame(200);
  while (loops[1].isRunning) {
    loops[1].press('hard-drop', clock.ms);
    loops[1].release('hard-drop', clock.ms);
    frame(16);
  }
  expect([phases(), loops.map(({ hasWon }) => hasWon)]).toEqual([
    ['over', 'over'],
    [true, false],
  ]);
});

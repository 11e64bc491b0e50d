import { expect, test } from 'vitest';
import { startOfMatch } from '../../src/game/match/create-match';
import { RunningMatch } from '../../src/game/match/match';
import { loopsOfRound } from '../../src/player/loop/round-loops';
import { NO_GUARDS } from '../support/play';

function sofa() {
  const clock = { ms: 0 };
  const { round } = new RunningMatch(
    startOfMatch({ seed: 1, players: [{ handling: NO_GUARDS }, { handling: NO_GUARDS }] }),
  );
  const loops = loopsOfRound(round, 100, () => clock.ms);
  const frame = (ms: number) => ((clock.ms += ms), loops.forEach((loop) => loop.frame()));
  return { clock, round, loops, frame, phases: () => loops.map(({ phase }) => phase.value) };
}

test('two loops play one round at the speed of one, and pause and resume together', () => {
  const { round, loops, frame, phases } = sofa();
  frame(600);
  expect(round.timeMs).toBe(500);
  loops[1].pause('gamepad');
  frame(500);
  expect([phases(), loops[0].pauseReason, round.timeMs]).toEqual([['paused', 'paused'], 'gamepad', 501]);
  loops[0].resume();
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

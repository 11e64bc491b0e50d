import { BonusEarned, PieceLocked, SpinMade } from '../components/events';
import { LastLock } from '../components/records';
import { defineSystem } from '../engine/system';
import { gridOf } from '../entities/grid-index';
import { fullRows } from '../rules/grid';
import { clearPoints } from '../rules/points';
import { judgeSpin } from '../rules/spins';

export default defineSystem({
  name: 'spin',
  description: 'Recognises T-spins and minis, and awards what they are worth beyond a plain clear.',
  onlyOnEvents: true,
  reads: [PieceLocked],
  emits: [SpinMade, BonusEarned],
  run(world, { read, emit }) {
    for (const { pose, quarterTurns, kick } of read(PieceLocked)) {
      const spin = judgeSpin(gridOf(world), pose, quarterTurns, kick);
      if (spin === 'none') continue;
      const lines = fullRows(gridOf(world)).length;
      world.get(LastLock).spin = spin;
      emit(SpinMade, { spin, lines });
      emit(BonusEarned, { points: clearPoints(lines, spin) - clearPoints(lines) });
    }
  },
});

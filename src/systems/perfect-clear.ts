import { Locked } from '../components/cell';
import { BackToBackMade, BonusEarned, LinesCleared, PerfectClearMade } from '../components/events';
import { defineSystem } from '../engine/system';
import { perfectClearPoints } from '../geometry/tables/points';

export default defineSystem({
  name: 'perfect-clear',
  description: 'Awards a bonus for a clear that empties the well.',
  onlyOnEvents: true,
  reads: [LinesCleared],
  mayRead: [BackToBackMade],
  emits: [PerfectClearMade, BonusEarned],
  cues: [{ on: PerfectClearMade, text: 'Perfect clear', size: 'large', effect: 'confetti' }],
  run(world, { read, emit }) {
    for (const { rows } of read(LinesCleared)) {
      if (world.all(Locked).length > 0) continue;
      emit(PerfectClearMade, {});
      emit(BonusEarned, { points: perfectClearPoints(rows.length, read(BackToBackMade).length > 0) });
    }
  },
});

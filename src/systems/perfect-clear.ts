import {
  BackToBackMade,
  BonusEarned,
  defineSystem,
  LinesCleared,
  Locked,
  PerfectClearMade,
  perfectClearPoints,
} from 'cellfall';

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

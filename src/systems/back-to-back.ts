import {
  BackToBackMade,
  BonusEarned,
  clearPoints,
  defineSystem,
  LastLock,
  LinesCleared,
  QUAD,
  spinOfClear,
  type Words,
} from 'cellfall';

export default defineSystem({
  name: 'back-to-back',
  description: 'Awards a bonus for a quad or a spin clear that follows another, with no plain clear between.',
  onlyOnEvents: true,
  params: {
    backToBackPercent: {
      default: 50,
      min: 0,
      max: 1000,
      unit: '%',
      description: "The bonus, as a share of the clear's points.",
    },
  },
  state: { hardClears: 0 },
  reads: [LinesCleared],
  emits: [BackToBackMade, BonusEarned],
  cues: [{ on: BackToBackMade, text: ({ count }) => nameOf(count), size: 'small' }],
  run(world, { params, state, read, emit }) {
    for (const { rows } of read(LinesCleared)) {
      const spin = spinOfClear(world.get(LastLock), rows.length);
      state.hardClears = rows.length >= QUAD || spin !== 'none' ? state.hardClears + 1 : 0;
      if (state.hardClears < 2) continue;
      emit(BackToBackMade, { count: state.hardClears - 1 });
      emit(BonusEarned, { points: (clearPoints(rows.length, spin) * params.backToBackPercent) / 100 });
    }
  },
});

const nameOf = (count: number): Words => (count > 1 ? { phrase: 'Back-to-back ×{0}', facts: [count] } : 'Back-to-back');

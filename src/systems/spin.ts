import {
  BonusEarned,
  clearName,
  clearPoints,
  defineSystem,
  fullRowsOf,
  LastLock,
  letterOfPose,
  PieceLocked,
  SpinMade,
  spinOfLock,
} from 'cellfall';

export default defineSystem({
  name: 'spin',
  description: 'Recognises T-spins and minis, and awards what they are worth beyond a plain clear.',
  onlyOnEvents: true,
  params: {
    spinners: {
      default: 'T',
      choices: ['T', 'all'],
      description: 'With all, any piece that is wedged by a turn makes a mini.',
    },
  },
  reads: [PieceLocked],
  emits: [SpinMade, BonusEarned],
  ifBefore: { PieceLocked: 'it looks for a spin only after the rows have gone, and misses most' },
  cues: [
    {
      on: SpinMade,
      // One that clears lines is named with the clear.
      text: ({ spin, lines }, world) => (lines === 0 ? clearName(0, spin, world.get(LastLock).spinner) : null),
      size: ({ spin }) => (spin === 'full' ? 'large' : 'normal'),
      sound: 'whirl',
      effect: 'rings',
    },
  ],
  run(world, { params, read, emit }) {
    for (const lock of read(PieceLocked)) {
      const [{ pose }, spin] = [lock, spinOfLock(world, lock, params.spinners === 'all')];
      if (spin === 'none') continue;
      const lines = fullRowsOf(world).length;
      world.get(LastLock).spin = spin;
      world.get(LastLock).spinner = letterOfPose(world, pose);
      emit(SpinMade, { spin, lines, pose });
      emit(BonusEarned, { points: clearPoints(lines, spin) - clearPoints(lines) });
    }
  },
});

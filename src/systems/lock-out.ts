import { defineSystem, LinesCleared, PieceLocked, Settling, squaresOfPose, ToppedOut, Well } from 'cellfall';

export default defineSystem({
  name: 'lock-out',
  description: 'Tops out when a piece locks wholly above the field and clears nothing.',
  onlyOnEvents: true,
  reads: [PieceLocked, LinesCleared],
  emits: [ToppedOut],
  ifBefore: { LinesCleared: 'a clear no longer saves you at the top: the piece is judged before the rows go' },
  run(world, { read, emit }) {
    for (const { pose } of read(PieceLocked)) {
      const isAbove = squaresOfPose(world, pose).every(({ y }) => y >= world.get(Well).height);
      const clears = read(LinesCleared).length > 0 || world.clock.timeMs < world.get(Settling).untilMs;
      if (isAbove && !clears) emit(ToppedOut, { because: 'overflow' });
    }
  },
});

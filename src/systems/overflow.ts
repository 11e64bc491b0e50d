import {
  defineSystem,
  LinesCleared,
  PieceLocked,
  settledAtMs,
  Settling,
  stackHeightOf,
  ToppedOut,
  Well,
} from 'cellfall';

export default defineSystem({
  name: 'overflow',
  description: 'Tops out when any cell is left above the field after a lock.',
  reads: [PieceLocked, LinesCleared],
  emits: [ToppedOut],
  ifBefore: { LinesCleared: 'a clear no longer saves you at the top: the stack is measured before the rows go' },
  dueAtMs: settledAtMs,
  run(world, { emit }) {
    if (world.clock.timeMs < world.get(Settling).untilMs) return;
    if (stackHeightOf(world) > world.get(Well).height) emit(ToppedOut, { because: 'overflow' });
  },
});

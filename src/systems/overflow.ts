import { LinesCleared, PieceLocked, ToppedOut } from '../components/events';
import { Settling, Well } from '../components/resources';
import { defineSystem } from '../engine/system';
import { gridOf } from '../entities/grid-index';
import { stackHeight } from '../rules/grid';

export default defineSystem({
  name: 'overflow',
  description: 'Tops out when any cell is left above the field after a lock.',
  phase: 'tick',
  reads: [PieceLocked, LinesCleared],
  emits: [ToppedOut],
  run(world, { read, emit }) {
    const unsettledMs = world.get(Settling).untilMs - world.clock.timeMs;
    if (unsettledMs > 0 || (unsettledMs < 0 && read(PieceLocked).length + read(LinesCleared).length === 0)) return;
    if (stackHeight(gridOf(world)) > world.get(Well).height) emit(ToppedOut, { because: 'overflow' });
  },
});

import { LinesCleared, PieceLocked, ToppedOut } from '../components/events';
import { Settling, Well } from '../components/resources';
import { defineSystem } from '../engine/system';
import { gridOf } from '../entities/grid-index';
import { settledAtMs } from '../entities/rows';
import { stackHeight } from '../rules/grid';

export default defineSystem({
  name: 'overflow',
  description: 'Tops out when any cell is left above the field after a lock.',
  reads: [PieceLocked, LinesCleared],
  emits: [ToppedOut],
  dueAtMs: settledAtMs,
  run(world, { emit }) {
    if (world.clock.timeMs < world.get(Settling).untilMs) return;
    if (stackHeight(gridOf(world)) > world.get(Well).height) emit(ToppedOut, { because: 'overflow' });
  },
});

import { cellAt, defineSystem, Settling, StackSettled, ToppedOut, Well } from 'cellfall';

export default defineSystem({
  name: 'column-out',
  description: 'Tops out when all is still, and the column that pieces come in by is full.',
  standsInFor: 'overflow',
  onlyOnEvents: true,
  after: ['line-clear'],
  reads: [StackSettled],
  emits: [ToppedOut],
  run(world, { read, emit }) {
    if (read(StackSettled).length === 0 || world.clock.timeMs < world.get(Settling).untilMs) return;
    const { width, height } = world.get(Well);
    if (cellAt(world, Math.floor((width - 1) / 2), height - 1) !== null) emit(ToppedOut, { because: 'overflow' });
  },
});

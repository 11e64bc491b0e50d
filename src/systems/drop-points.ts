import { BonusEarned, defineSystem, HardDropped, SoftDropped } from 'cellfall';

export default defineSystem({
  name: 'drop-points',
  description: 'Awards points for each row that the player drops a piece.',
  onlyOnEvents: true,
  params: {
    softDropPoints: { default: 1, min: 0, max: 100, unit: 'points', description: 'For a row of soft drop.' },
    hardDropPoints: { default: 2, min: 0, max: 100, unit: 'points', description: 'For a row of hard drop.' },
  },
  reads: [SoftDropped],
  mayRead: [HardDropped],
  emits: [BonusEarned],
  run(_world, { params, read, emit }) {
    for (const { rows } of read(SoftDropped)) emit(BonusEarned, { points: rows * params.softDropPoints, isFlat: true });
    for (const { rows } of read(HardDropped)) emit(BonusEarned, { points: rows * params.hardDropPoints, isFlat: true });
  },
});

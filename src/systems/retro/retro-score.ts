import { addPoints, BonusEarned, defineSystem, LinesCleared, Progress, retroPoints, SCORE_STAT } from 'cellfall';

export default defineSystem({
  name: 'retro-score',
  description: 'Pays 40, 100, 300 or 1,200 for a clear, times one more than the level after it, and adds any bonuses.',
  standsInFor: 'scoring',
  onlyOnEvents: true,
  after: ['speed'],
  reads: [LinesCleared],
  mayRead: [BonusEarned],
  stats: { score: SCORE_STAT },
  run(world, { read }) {
    const factor = world.get(Progress).level + 1;
    for (const { rows } of read(LinesCleared)) addPoints(world, retroPoints(rows.length) * factor);
    for (const { points, isFlat } of read(BonusEarned)) addPoints(world, isFlat ? points : points * factor);
  },
});

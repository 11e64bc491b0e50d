import { BonusEarned, clearPoints, defineSystem, HIGHEST_FIGURE, LinesCleared, Progress, SCORE_STAT } from 'cellfall';

export default defineSystem({
  name: 'scoring',
  description: 'Adds up the points for cleared lines, and the bonuses that other systems award.',
  onlyOnEvents: true,
  params: {
    timesLevel: { default: false, description: 'Whether points are multiplied by the level.' },
  },
  reads: [LinesCleared],
  mayRead: [BonusEarned],
  ifBefore: { LinesCleared: 'points come a tick late, and a clear that ends the game earns none' },
  stats: { score: SCORE_STAT },
  run(world, { params, read }) {
    const progress = world.get(Progress);
    const factor = params.timesLevel ? progress.level : 1;
    for (const { rows } of read(LinesCleared)) progress.score += clearPoints(rows.length) * factor;
    for (const { points, isFlat } of read(BonusEarned)) progress.score += isFlat ? points : points * factor;
    progress.score = Math.min(progress.score, HIGHEST_FIGURE);
  },
});

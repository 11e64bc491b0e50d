import { defineSystem, NEVER, NOW, Progress, SCORE_STAT } from 'cellfall';

export default defineSystem({
  name: 'score-goal',
  description: 'Wins the game when the score is reached.',
  params: {
    goalScore: { default: 1000, min: 1, max: 1_000_000, unit: 'points', description: 'How many it takes.' },
  },
  isRace: true,
  stats: {
    score: {
      ...SCORE_STAT,
      label: (_world, { params: { goalScore } }) => ({ phrase: 'Score / {0}', facts: [goalScore] }),
      order: -35,
    },
  },
  dueAtMs: (world, { params }) => (world.get(Progress).score >= params.goalScore ? NOW : NEVER),
  run({ clock }) {
    clock.status = 'won';
  },
});

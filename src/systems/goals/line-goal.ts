import { defineSystem, GOAL_STAT, NEVER, NOW, Progress } from 'cellfall';

export default defineSystem({
  name: 'line-goal',
  description: 'Wins the game when enough lines are cleared.',
  params: {
    goalLines: { default: 40, min: 1, max: 10_000, unit: 'lines', description: 'How many it takes.' },
  },
  isRace: true,
  stats: {
    linesLeft: {
      ...GOAL_STAT,
      label: 'Lines left',
      value: (world, { params }) => Math.max(params.goalLines - world.get(Progress).lines, 0),
    },
  },
  dueAtMs: (world, { params }) => (world.get(Progress).lines >= params.goalLines ? NOW : NEVER),
  run({ clock }) {
    clock.status = 'won';
  },
});

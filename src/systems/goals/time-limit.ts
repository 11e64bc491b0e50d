import { defineSystem } from 'cellfall';

export default defineSystem({
  name: 'time-limit',
  description: 'Ends the game when the time is up.',
  params: {
    limitMs: { default: 120_000, min: 1, max: 86_400_000, unit: 'ms', description: 'How long the game lasts.' },
    atTheLimit: {
      default: 'won',
      choices: ['won', 'lost'],
      description: 'What lasting until then means. A ruleset with a goal to race for is always lost.',
    },
  },
  isTimed: true,
  stats: {
    timeLeft: {
      label: 'Time left',
      value: ({ clock }, { params }) => Math.max(params.limitMs - clock.timeMs, 0),
      format: 'time',
      decimals: 1,
      shownIn: 'hud',
      order: -15,
      replaces: ['time', 'lines'],
    },
  },
  banner: ({ clock }, { params }) => (clock.timeMs >= params.limitMs ? 'Time’s up' : null),
  dueAtMs: (_world, { params }) => params.limitMs,
  run({ clock }, { params }) {
    clock.status = params.atTheLimit;
  },
});

import { defineSystem, NEVER, NOW, Target } from 'cellfall';

export default defineSystem({
  name: 'target-goal',
  description: 'Ends the game when no target is left.',
  params: {
    withNoneLeft: { default: 'won', choices: ['won', 'lost'], description: 'What that means.' },
  },
  needs: [Target],
  isRace: true,
  stats: { targets: { label: 'Targets', order: -30, shownIn: 'hud', value: (world) => world.all(Target).length } },
  dueAtMs: (world) => (world.all(Target).length === 0 ? NOW : NEVER),
  run({ clock }, { params }) {
    clock.status = params.withNoneLeft;
  },
});

import { LevelRaised } from '../components/events';
import { HIGHEST_FIGURE, Progress } from '../components/progress';
import { defineSystem } from '../engine/system';
import { FASTEST_LEVEL } from '../rules/gravity-table';

export default defineSystem({
  name: 'speed',
  description: 'Sets the level, and with it the speed of the fall, from the score or the lines.',
  phase: 'tick',
  runsAtStart: true,
  params: {
    startLevel: { default: 1, min: 1, max: FASTEST_LEVEL, description: 'The level at the start.' },
    levelBy: { default: 'score', choices: ['score', 'lines', 'nothing'], description: 'What raises the level.' },
    levelEvery: { default: 1000, min: 1, max: 100_000, description: 'The points or lines that each level takes.' },
  },
  emits: [LevelRaised],
  run(world, { params, emit }) {
    const progress = world.get(Progress);
    const earned = params.levelBy === 'nothing' ? 0 : Math.max(progress[params.levelBy], 0);
    const level = Math.min(params.startLevel + Math.floor(earned / params.levelEvery), HIGHEST_FIGURE);
    if (level > progress.level && world.clock.timeMs > 0) emit(LevelRaised, { level });
    progress.level = level;
  },
});

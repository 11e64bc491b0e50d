import { defineSystem, LEVEL_CUE, LEVEL_STAT, LevelRaised, NEVER, NOW, Progress, retroLevel } from 'cellfall';

export default defineSystem({
  name: 'retro-level',
  description: 'Raises the level every 10 lines. From a higher start, the first rise takes up to 140.',
  standsInFor: 'speed',
  runsAtStart: true,
  params: { startLevel: { default: 1, min: 0, max: 19, description: 'The level at the start.' } },
  emits: [LevelRaised],
  stats: { level: LEVEL_STAT },
  cues: [LEVEL_CUE],
  dueAtMs(world, { params }) {
    const { level, lines } = world.get(Progress);
    return retroLevel(params.startLevel, lines) === level ? NEVER : NOW;
  },
  run(world, { params, emit }) {
    const progress = world.get(Progress);
    const level = retroLevel(params.startLevel, progress.lines);
    if (level > progress.level && world.clock.timeMs > 0) emit(LevelRaised, { level });
    progress.level = level;
  },
});

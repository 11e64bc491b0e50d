import { LevelRaised } from '../../components/events';
import { LEVEL_CUE } from '../../components/events.cues';
import { LEVEL_STAT, Progress } from '../../components/progress';
import { defineSystem } from '../../engine/system';
import { NEVER, NOW } from '../../engine/timing';
import { retroLevel } from '../../geometry/tables/retro';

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

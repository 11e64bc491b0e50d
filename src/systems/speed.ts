import {
  defineSystem,
  FASTEST_LEVEL,
  HIGHEST_FIGURE,
  LEVEL_CUE,
  LEVEL_STAT,
  LevelRaised,
  NEVER,
  NOW,
  Progress,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'speed',
  description: 'Sets the level, and with it the speed of the fall, from the score or the lines.',
  runsAtStart: true,
  params: {
    startLevel: { default: 1, min: 1, max: FASTEST_LEVEL, description: 'The level at the start.' },
    levelBy: { default: 'score', choices: ['score', 'lines', 'nothing'], description: 'What raises the level.' },
    levelEvery: { default: 1000, min: 1, max: 100_000, description: 'The points or lines that each level takes.' },
  },
  emits: [LevelRaised],
  stats: {
    level: {
      ...LEVEL_STAT,
      value: (world, { params }) => (params.levelBy === 'nothing' ? null : world.get(Progress).level),
    },
  },
  cues: [LEVEL_CUE],
  dueAtMs: (world, { params }) => (levelOf(world, params) === world.get(Progress).level ? NEVER : NOW),
  run(world, { params, emit }) {
    const [progress, level] = [world.get(Progress), levelOf(world, params)];
    if (level > progress.level && world.clock.timeMs > 0) emit(LevelRaised, { level });
    progress.level = level;
  },
});

type Rise = { startLevel: number; levelBy: 'score' | 'lines' | 'nothing'; levelEvery: number };

function levelOf(world: World, { startLevel, levelBy, levelEvery }: Rise): number {
  const earned = levelBy === 'nothing' ? 0 : Math.max(world.get(Progress)[levelBy], 0);
  return Math.min(startLevel + Math.floor(earned / levelEvery), HIGHEST_FIGURE);
}

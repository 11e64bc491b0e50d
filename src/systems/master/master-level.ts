import {
  defineSystem,
  LAST_LEVEL,
  LEVEL_STAT,
  LevelRaised,
  levelStop,
  LinesCleared,
  PieceLocked,
  PieceSpawned,
  Progress,
  SECTION_LEVELS,
} from 'cellfall';

export default defineSystem({
  name: 'master-level',
  description: 'Adds a level for each piece and each line. Only a clear passes a hundred, and 999 wins the game.',
  standsInFor: 'speed',
  runsAtStart: true,
  onlyOnEvents: true,
  canWin: true,
  params: { startLevel: { default: 0, min: 0, max: LAST_LEVEL - 1, description: 'The level at the start.' } },
  /** A piece that comes out of the hold follows no lock, and adds nothing. */
  state: { gained: 0, hasLocked: false },
  after: ['spawn'],
  reads: [PieceLocked, LinesCleared, PieceSpawned],
  emits: [LevelRaised],
  stats: {
    level: {
      ...LEVEL_STAT,
      value(world) {
        const { level } = world.get(Progress);
        return `${level} / ${Math.min(levelStop(level) + 1, LAST_LEVEL)}`;
      },
      replaces: ['lines'],
    },
  },
  tempo: (world) => 1 + 2 * Math.floor(world.get(Progress).level / SECTION_LEVELS),
  run(world, { params, state, read, emit }) {
    const before = params.startLevel + state.gained;
    let level = before + read(LinesCleared).flatMap(({ rows }) => rows).length;
    state.hasLocked ||= read(PieceLocked).length > 0;
    if (state.hasLocked && read(PieceSpawned).length > 0) {
      if (level < levelStop(level)) level++;
      state.hasLocked = false;
    }
    level = world.get(Progress).level = Math.min(level, LAST_LEVEL);
    state.gained = level - params.startLevel;
    if (level > before) emit(LevelRaised, { level });
    if (level === LAST_LEVEL) world.clock.status = 'won';
  },
});

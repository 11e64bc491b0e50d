import {
  CellsDestroyed,
  defineSystem,
  Garbage,
  GOAL_STAT,
  isAtCeiling,
  LinesCleared,
  NEVER,
  NOW,
  Position,
  PUSH_OUT_PARAM,
  raiseStack,
  Target,
  ToppedOut,
  Well,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'garbage',
  description: 'Feeds in garbage rows from below as those in the well are cleared. Their cells are targets.',
  runsAtStart: true,
  params: {
    garbageRows: { default: 18, min: 1, max: 1000, unit: 'rows', description: 'How many there are in all.' },
    garbageShown: { default: 10, min: 1, max: 25, unit: 'rows', description: 'How many are in the well at a time.' },
    pushOutTopsOut: PUSH_OUT_PARAM,
  },
  state: { fed: 0, lastHole: 0 },
  provides: [Target],
  reads: [LinesCleared],
  mayRead: [CellsDestroyed],
  emits: [ToppedOut],
  stats: {
    rowsLeft: {
      ...GOAL_STAT,
      label: 'Rows left',
      value: (world, { params }) => Math.max(params.garbageRows - world.get(Garbage).cleared, 0),
      replaces: [...GOAL_STAT.replaces, 'targets'],
    },
  },
  dueAtMs: (_world, { state }) => (state.fed === 0 ? NOW : NEVER),
  run(world, { params, state, random, emit }) {
    const { width } = world.get(Well);
    let shown = countTargetRows(world);
    world.get(Garbage).cleared = state.fed - shown;

    let pushesOut = false;
    for (; shown < params.garbageShown && state.fed < params.garbageRows; shown++, state.fed++) {
      // Any column but that of the row above.
      state.lastHole = state.fed === 0 ? random(width) : (state.lastHole + 1 + random(width - 1)) % width;
      pushesOut ||= isAtCeiling(world);
      for (const cell of raiseStack(world, state.lastHole)) world.add(cell, Target);
    }
    if (pushesOut && params.pushOutTopsOut) emit(ToppedOut, { because: 'overflow' });
  },
});

function countTargetRows(world: World): number {
  const { y } = world.store(Position);
  return new Set(world.all(Target, Position).map((cell) => y[cell])).size;
}

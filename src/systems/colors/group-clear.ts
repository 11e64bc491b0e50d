import {
  BonusEarned,
  cellAt,
  CellsDestroyed,
  CHAIN_CUE,
  ChainMade,
  colorOf,
  defineComponent,
  defineSystem,
  LINES_STAT,
  Locked,
  NEVER,
  PieceLocked,
  Position,
  Progress,
  removeCell,
  Settling,
  StackSettled,
  touchingCells,
  type Entity,
  type World,
} from 'cellfall';

/** By the colours in a step, from 1, and by the cells in a group, from 4. The last holds for any more. */
const COLOR_BONUS = [0, 3, 6, 12, 24];
const GROUP_BONUS = [0, 2, 3, 4, 5, 6, 7, 10];

const Popping = defineComponent('Popping');

export default defineSystem({
  name: 'group-clear',
  description:
    'Once all is still, removes each group of one colour, with the garbage that touches it. What falls may make a chain.',
  standsInFor: 'line-clear',
  params: {
    groupCells: { default: 4, min: 2, max: 20, unit: 'cells', description: 'The fewest that make a group.' },
    popMs: { default: 300, min: 1, max: 2000, unit: 'ms', description: 'How long a group shines before it goes.' },
  },
  state: { chain: 0, longestChain: 0, goesAtMs: 0 },
  reads: [PieceLocked, StackSettled],
  emits: [ChainMade, BonusEarned, CellsDestroyed],

  stats: {
    lines: { ...LINES_STAT, label: 'Clears' },
    chain: { label: 'Best chain', value: (_world, { state }) => state.longestChain },
  },
  looks: [{ component: Popping, color: '#fff6dd', glows: true }],
  cues: [CHAIN_CUE, { on: CellsDestroyed, effect: 'blast' }],

  dueAtMs: (_world, { state }) => state.goesAtMs || NEVER,

  run(world, { params, state, read, emit }) {
    const [now, { x, y }] = [world.clock.timeMs, world.store(Position)];
    if (read(PieceLocked).length > 0) state.chain = 0;

    if (state.goesAtMs > 0) {
      if (now < state.goesAtMs) return;
      emit(CellsDestroyed, { squares: world.all(Popping).map((cell) => ({ x: x[cell], y: y[cell] })) });
      for (const cell of world.all(Popping)) removeCell(world, cell);
      state.goesAtMs = 0;
      return;
    }

    const groups = read(StackSettled).length > 0 ? groupsOf(world, params.groupCells) : [];
    if (groups.length === 0) return;
    for (const cell of groups.flat())
      for (const going of [cell, ...garbageBeside(world, cell)]) world.add(going, Popping);
    state.goesAtMs = now + params.popMs;
    // A tick more, in which what is left begins to fall.
    world.get(Settling).untilMs = state.goesAtMs + 1;

    const points = pointsOf(world, groups, ++state.chain);
    state.longestChain = Math.max(state.longestChain, state.chain);
    world.get(Progress).lines++;
    emit(ChainMade, { step: state.chain, points });
    emit(BonusEarned, { points, isFlat: true });
  },
});

function groupsOf(world: World, fewest: number): Entity[][] {
  const [groups, seen] = [[] as Entity[][], new Set<Entity>()];
  for (const first of world.all(Locked)) {
    if (seen.has(first) || colorOf(world, first) === 'X') continue;
    const cells = touchingCells(world, first);
    for (const cell of cells) seen.add(cell);
    if (cells.length >= fewest) groups.push(cells);
  }
  return groups;
}

function garbageBeside(world: World, cell: Entity): Entity[] {
  const { x, y } = world.store(Position);
  return [-1, 1]
    .flatMap((step) => [cellAt(world, x[cell] + step, y[cell]), cellAt(world, x[cell], y[cell] + step)])
    .filter((other): other is Entity => other !== null && colorOf(world, other) === 'X');
}

function pointsOf(world: World, groups: readonly Entity[][], step: number): number {
  const from = (table: number[], place: number): number => table[Math.min(Math.max(place, 0), table.length - 1)];
  const ofChain = step < 4 ? 8 * (step - 1) : 32 * (step - 3);
  const ofColors = from(COLOR_BONUS, new Set(groups.map(([cell]) => colorOf(world, cell))).size - 1);
  const ofGroups = groups.reduce((sum, { length }) => sum + from(GROUP_BONUS, length - 4), 0);
  return 10 * groups.flat().length * Math.min(Math.max(ofChain + ofColors + ofGroups, 1), 999);
}

import {
  cellAt,
  defineSystem,
  LinesCleared,
  Locked,
  moveCells,
  Position,
  StackChanged,
  type Entity,
  type World,
} from 'cellfall';

type Group = ReadonlySet<Entity>;

export default defineSystem({
  name: 'cascade',
  description: 'After a clear, lets each loose group of cells fall until it lands, which can fill more rows.',
  onlyOnEvents: true,
  reads: [LinesCleared],
  emits: [StackChanged],
  run(world, { read, emit }) {
    if (read(LinesCleared).length > 0 && settle(world)) emit(StackChanged, {});
  },
});

/** Returns whether anything fell. */
function settle(world: World): boolean {
  const groups = findGroups(world);
  for (let rows = 0; ; rows++) {
    const falling = new Set(groups.filter((group) => isLoose(world, group)).flatMap((group) => [...group]));
    if (falling.size === 0) return rows > 0;
    moveCells(world, ({ x, y }, cell) => ({ x, y: falling.has(cell) ? y - 1 : y }));
  }
}

/** Cells that touch along a side hold together. */
function findGroups(world: World): Group[] {
  const { x, y } = world.store(Position);
  const groups: Group[] = [];
  for (const first of world.all(Locked, Position)) {
    if (groups.some((group) => group.has(first))) continue;
    const group = new Set([first]);
    // A loop over a Set also visits what is added on the way.
    for (const cell of group) {
      for (const step of [1, -1]) group.add(cellAt(world, x[cell] + step, y[cell]) ?? cell);
      for (const step of [1, -1]) group.add(cellAt(world, x[cell], y[cell] + step) ?? cell);
    }
    groups.push(group);
  }
  return groups;
}

function isLoose(world: World, group: Group): boolean {
  const { x, y } = world.store(Position);
  return [...group].every((cell) => y[cell] > 0 && group.has(cellAt(world, x[cell], y[cell] - 1) ?? cell));
}

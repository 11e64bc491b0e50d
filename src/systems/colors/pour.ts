import {
  cellAt,
  CellsDestroyed,
  defineSystem,
  GarbageRaised,
  LinesCleared,
  moveCell,
  NEVER,
  PieceLocked,
  Settling,
  StackChanged,
  stackHeightOf,
  StackSettled,
  Well,
  type World,
} from 'cellfall';

/** For each row, the first and last column in which a cell may be loose, or nothing. The rest of the stack costs no time. */
type Loose = number[][];

export default defineSystem({
  name: 'pour',
  description: 'Lets each cell fall by itself, a row at a time, and slide off the others as sand does.',
  runsAtStart: true,
  params: {
    stepMs: { default: 16, min: 5, max: 500, unit: 'ms', description: 'The time that a row takes.' },
    slides: { default: true, description: 'Whether a cell that is blocked slides down to the side.' },
    holdsPiece: { default: false, description: 'Whether the next piece waits until all is still.' },
  },
  state: { loose: [] as Loose, nextMs: 0, way: 1 },
  reads: [PieceLocked],
  mayRead: [CellsDestroyed, GarbageRaised, LinesCleared],
  emits: [StackChanged, StackSettled],

  dueAtMs: (_world, { state }) => (state.loose.length > 0 ? state.nextMs : NEVER),

  run(world, { params, state, read, emit }) {
    const now = world.clock.timeMs;
    const isShaken = read(PieceLocked).length + read(GarbageRaised).length + read(LinesCleared).length > 0;
    if (isShaken || (now === 0 && !params.holdsPiece))
      state.loose = Array.from({ length: stackHeightOf(world) + 1 }, () => [0, world.get(Well).width - 1]);
    for (const { squares } of read(CellsDestroyed))
      for (const { x, y } of squares) loosen(state.loose, y + 1, x - 1, x + 1);
    if (state.loose.length === 0) return;

    if (now >= state.nextMs) {
      // To the left and the right in turn, so that a heap leans neither way.
      state.way = -state.way;
      state.loose = step(world, state.loose, state.way, params.slides);
      if (state.loose.length === 0) {
        emit(StackSettled, {});
        return;
      }
      state.nextMs = now + params.stepMs;
      emit(StackChanged, {});
    }
    if (params.holdsPiece) world.get(Settling).untilMs = Math.max(world.get(Settling).untilMs, state.nextMs);
  },
});

/** What one cell does in a step. It returns whether the cell moved. */
function fall(world: World, x: number, y: number, way: number, slides: boolean): boolean {
  const cell = cellAt(world, x, y);
  if (cell === null) return false;
  if (moveCell(world, cell, x, y - 1)) return true;
  return slides && (moveCell(world, cell, x + way, y - 1) || moveCell(world, cell, x - way, y - 1));
}

/** From the floor up, so that a column falls as one. It returns what is loose afterwards. */
function step(world: World, loose: Loose, way: number, slides: boolean): Loose {
  const next: Loose = [];
  for (let y = 1; y < loose.length; y++) {
    const [first = 0, last = -1] = loose[y];
    let [left, right] = [last + 1, first - 1];
    for (let at = first; at <= last; at++) {
      const x = way < 0 ? at : first + last - at;
      if (!fall(world, x, y, way, slides)) continue;
      if (x < left) left = x;
      if (x > right) right = x;
    }
    if (left > right) continue;
    loosen(loose, y + 1, left - 1, right + 1);
    loosen(next, y - 1, left - 1, right + 1);
  }
  return next;
}

function loosen(loose: Loose, y: number, left: number, right: number): void {
  while (loose.length <= y) loose.push([]);
  const [first = left, last = right] = loose[y];
  loose[y] = [Math.min(first, left), Math.max(last, right)];
}

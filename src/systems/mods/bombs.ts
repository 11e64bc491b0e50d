import {
  Active,
  BLAST_CUE,
  Bomb,
  cellAt,
  CellsDestroyed,
  cellsOf,
  defineSystem,
  LinesCleared,
  Marked,
  ownPieces,
  PieceLocked,
  PieceSpawned,
  removeCell,
  type Entity,
  type Square,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'bombs',
  description: 'Puts a bomb in some pieces. When its row clears, it blows a hole in the rows above and below.',
  perPlayer: true,
  onlyOnEvents: true,
  params: {
    bombChance: { default: 25, min: 0, max: 100, unit: '%', description: 'The chance that a piece has one.' },
    blastCells: { default: 1, min: 1, max: 4, unit: 'cells', description: 'How far the blast reaches.' },
  },
  state: { hasRolled: false, hasBomb: false },
  reads: [LinesCleared],
  mayRead: [PieceLocked, PieceSpawned],
  emits: [CellsDestroyed],
  looks: [{ component: Bomb, pattern: 'dot' }],
  cues: [BLAST_CUE],
  run(world, { params, state, read, emit, random, player }) {
    // Every player hears of a clear, and a bomb goes off once.
    for (const { rows, marked } of player === 0 ? read(LinesCleared) : []) {
      for (const { x, y, components } of marked) {
        if (!components.includes(Bomb.name)) continue;
        // The rows have closed up since, so the bomb's place is now the seam below this row.
        const seam = y - rows.filter((row) => row < y).length;
        emit(CellsDestroyed, { squares: blast(world, x, seam, params.blastCells) });
      }
    }

    if (read(PieceLocked).length > 0) state.hasRolled = false;
    if (read(PieceSpawned).length === 0) return;
    // One roll a lock: a hold passes the bomb to the piece that comes out, and can't win or lose one.
    if (!state.hasRolled) state.hasBomb = random(100) < params.bombChance;
    state.hasRolled = true;
    if (!state.hasBomb) return;
    const piece = ownPieces(world).at(0);
    const cells = piece === undefined ? [] : cellsOf(world, piece);
    arm(world, cells, random(cells.length));
  },
});

function arm(world: World, cells: readonly Entity[], part: number): void {
  for (const cell of cells) {
    if (world.store(Active).part[cell] !== part) continue;
    world.add(cell, Bomb);
    world.add(cell, Marked);
  }
}

function blast(world: World, column: number, seam: number, reach: number): Square[] {
  const squares: Square[] = [];
  for (let y = seam - reach; y < seam + reach; y++) {
    for (let x = column - reach; x <= column + reach; x++) {
      const cell = cellAt(world, x, y);
      if (cell === null) continue;
      removeCell(world, cell);
      squares.push({ x, y });
    }
  }
  return squares;
}

// The sandbox's own versions of the exports that would cross to the game for every square.
type Callable = (...values: unknown[]) => unknown;

/** What they need of the game. */
interface Game {
  readonly world: Readonly<Record<'store' | 'all', Callable>>;
  readonly service: Readonly<Record<'squares' | 'moveCells', Callable>>;
  readonly maxRows: number;
}

/** The locked cell on each square, row by row, and a flag that tells the game that some have been moved. */
let squares: { cells: Uint16Array; moved: Uint16Array; width: number } | null = null;
let positions: Record<string, Int16Array> | null = null;
/** The places among those squares that falling pieces take. */
let falling: Set<number> | null = null;

/** When the game has written. */
export function forgetFalling(): void {
  falling = null;
}

export function quickExports({ world, service, maxRows }: Game, imports: Record<string, unknown>): object {
  const { Active, Locked, Position, moveCell: moveOutside } = imports;
  const squareIndex = (x: number, y: number): number => x * maxRows + y;

  function openSquares(): NonNullable<typeof squares> {
    const { cells, moved, width } = service.squares() as Record<string, Uint16Array>;
    return (squares = { cells, moved, width: width[0] });
  }

  function cellAt(_world: unknown, x: number, y: number): number | null {
    const { cells, width } = squares ?? openSquares();
    return (x >= 0 && x < width && cells[y * width + x]) || null;
  }

  function moveCell(_world: unknown, cell: number, toX: number, toY: number): unknown {
    const { cells, moved, width } = squares ?? openSquares();
    const to = toY * width + toX;
    const isWhole = toX % 1 === 0 && toY % 1 === 0;
    if (isWhole && (toX < 0 || toX >= width || cells[to] !== 0)) return false;

    const { x, y } = (positions ??= world.store(Position) as Record<string, Int16Array>);
    const from = y[cell] * width + x[cell];
    falling ??= new Set((world.all(Active) as number[]).map((other) => y[other] * width + x[other]));
    // The game says what is wrong, or lifts the piece.
    if (!isWhole || cells[from] !== cell || falling.has(to)) return (moveOutside as Callable)(world, cell, toX, toY);
    cells[from] = 0;
    cells[to] = cell;
    x[cell] = toX;
    y[cell] = toY;
    moved[0] = 1;
    return true;
  }

  function moveCells(_world: unknown, destination: Callable): void {
    const { x, y } = world.store(Position) as Record<string, Int16Array>;
    service.moveCells(
      world,
      (world.all(Locked) as number[]).map((cell) => destination({ x: x[cell], y: y[cell] }, cell) ?? false),
    );
  }
  return { squareIndex, cellAt, moveCell, moveCells };
}

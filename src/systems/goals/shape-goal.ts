import {
  cellAt,
  Color,
  colorOf,
  defineSystem,
  letterOfPose,
  LinesCleared,
  Locked,
  NEVER,
  NOW,
  paintCell,
  PieceLocked,
  Position,
  squaresOfPose,
  Wanted,
  Well,
  type Entity,
  type Pose,
  type World,
} from 'cellfall';

const TWINS: Partial<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export default defineSystem({
  name: 'shape-goal',
  description: 'Wins the game when a shape or its mirror image is built, and loses it when a piece lands outside both.',
  runsAtStart: true,

  params: {
    shape: { default: 'XXXX....../XXXX......', isBoard: true, description: 'A letter takes that piece, and an X any.' },
  },
  state: { isLaid: false, hasStrayed: false },
  provides: [Wanted],
  reads: [PieceLocked, LinesCleared],
  isRace: true,
  banner: (_world, { state }) => (state.hasStrayed ? 'Not in the shape' : null),

  dueAtMs: (_world, { state }) => (state.isLaid ? NEVER : NOW),
  run(world, { params, state, read }) {
    if (!state.isLaid)
      for (const isMirrored of isSymmetrical(world) ? [0, 1] : [0]) lay(world, params.shape, isMirrored);
    state.isLaid = true;
    for (const { pose } of read(PieceLocked)) {
      const sides = [0, 1].map((isMirrored) => sideOf(world, pose, isMirrored));
      state.hasStrayed = !sides.some(({ fits }) => fits);
      // The shape stays, to show where the piece should have gone.
      if (state.hasStrayed) {
        world.clock.status = 'lost';
        return;
      }
      for (const { all, filled, fits } of sides) for (const square of fits ? filled : all) world.destroy(square);
      if (sides.some(({ all, filled, fits }) => fits && filled.length === all.length)) world.clock.status = 'won';
    }
    const { y } = world.store(Position);
    for (const { rows } of read(LinesCleared))
      for (const square of world.all(Wanted)) y[square] -= rows.filter((row) => row < y[square]).length;
  },
});

/** On any other stack, the mirror image would be another thing. */
function isSymmetrical(world: World): boolean {
  const [{ x, y }, { width }] = [world.store(Position), world.get(Well)];
  return world.all(Locked).every((cell) => cellAt(world, width - 1 - x[cell], y[cell]) !== null);
}

function lay(world: World, shape: string, isMirrored: number): void {
  const { width } = world.get(Well);
  for (const [y, row] of shape.split('/').reverse().entries())
    for (const [column, letter] of Array.from(row.slice(0, width)).entries()) {
      const x = isMirrored ? width - 1 - column : column;
      if (letter === '.' || cellAt(world, x, y) !== null) continue;
      const square = world.create();
      world.add(square, Wanted, { isMirrored });
      world.add(square, Position, { x, y });
      world.add(square, Color);
      paintCell(world, square, isMirrored ? (TWINS[letter] ?? letter) : letter);
    }
}

/** The squares of one side, those of them that a piece fills, and whether that is the whole piece. */
function sideOf(world: World, pose: Pose, isMirrored: number): { all: Entity[]; filled: Entity[]; fits: boolean } {
  const [{ x, y }, squares] = [world.store(Position), squaresOfPose(world, pose)];
  const all = world.all(Wanted).filter((each) => world.store(Wanted).isMirrored[each] === isMirrored);
  const isFilled = (each: Entity): boolean =>
    ['X', letterOfPose(world, pose)].includes(colorOf(world, each)) &&
    squares.some((square) => square.x === x[each] && square.y === y[each]);
  const filled = all.filter(isFilled);
  return { all, filled, fits: filled.length === squares.length };
}

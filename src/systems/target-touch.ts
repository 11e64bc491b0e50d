import { cellAt, defineSystem, PieceLocked, squaresOfPose, Target, Touches, type World } from 'cellfall';

export default defineSystem({
  name: 'target-touch',
  description: 'Counts each piece that locks side by side with a target. A corner is no touch.',
  onlyOnEvents: true,
  provides: [Touches],
  reads: [PieceLocked],
  run(world, { read }) {
    for (const { pose } of read(PieceLocked)) {
      if (squaresOfPose(world, pose).some(({ x, y }) => isBesideTarget(world, x, y))) world.get(Touches).count++;
    }
  },
});

function isBesideTarget(world: World, x: number, y: number): boolean {
  const neighbours = [-1, 1].flatMap((step) => [cellAt(world, x + step, y), cellAt(world, x, y + step)]);
  return neighbours.some((cell) => cell !== null && world.has(cell, Target));
}

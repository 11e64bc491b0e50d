import { defineSystem, Hover, ownPieces, partsPerFrame, PieceSpawned, Progress, ROW_PARTS, tryFall } from 'cellfall';

export default defineSystem({
  name: 'master-sink',
  description: 'From level 251, lets a new piece fall before it can be moved. At level 500 it comes in on the stack.',
  perPlayer: true,
  onlyOnEvents: true,
  runsAtStart: true,
  after: ['speed'],
  reads: [PieceSpawned],
  run(world, { read }) {
    if (read(PieceSpawned).length === 0 || world.clock.timeMs < world.get(Hover).untilMs) return;
    const rows = Math.floor(partsPerFrame(world.get(Progress).level) / ROW_PARTS);
    for (const piece of ownPieces(world)) for (let row = 0; row < rows; row++) tryFall(world, piece);
  },
});

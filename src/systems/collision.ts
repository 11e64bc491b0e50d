import { defineSystem, Grounded, isResting, NEVER, NOW, Piece } from 'cellfall';

export default defineSystem({
  name: 'collision',
  description: 'Marks the piece as grounded while it rests on the floor or the stack.',
  provides: [Grounded],
  dueAtMs(world) {
    for (const piece of world.all(Piece)) if (isResting(world, piece) !== world.has(piece, Grounded)) return NOW;
    return NEVER;
  },
  run(world) {
    for (const piece of world.all(Piece)) {
      if (isResting(world, piece)) world.add(piece, Grounded);
      else world.remove(piece, Grounded);
    }
  },
});

import { Grounded, Piece } from '../components/piece';
import { defineSystem } from '../engine/system';
import { isResting } from '../entities/movement';

export default defineSystem({
  name: 'collision',
  description: 'Marks the piece as grounded while it rests on the floor or the stack.',
  phase: 'tick',
  provides: [Grounded],
  run(world) {
    for (const piece of world.all(Piece)) {
      const resting = isResting(world, piece);
      if (resting === world.has(piece, Grounded)) continue;
      if (resting) world.add(piece, Grounded);
      else world.remove(piece, Grounded);
    }
  },
});

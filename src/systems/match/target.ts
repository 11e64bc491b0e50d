import { Aiming, Lost, Seat, Won } from '../../components/match';
import { defineSystem } from '../../engine/system';
import { without } from '../../engine/world';

export default defineSystem({
  name: 'target',
  description: 'Aims each seat at the next one that is still in.',
  provides: [Aiming],
  run(world) {
    const { index } = world.store(Seat);
    const stillIn = world.all(Seat, without(Lost), without(Won));
    for (const seat of world.all(Seat)) {
      const next = stillIn.find((other) => index[other] > index[seat]) ?? stillIn.at(0);
      if (next === undefined || next === seat) world.remove(seat, Aiming);
      else world.add(seat, Aiming, { at: index[next] });
    }
  },
});

import { PegRemoved, ShotEnded } from '../../components/pegs/events';
import { Ammo, Shot } from '../../components/pegs/resources';
import { Ball, Fuse } from '../../components/pegs/things';
import { Supply, SUPPLY_STAT } from '../../components/progress';
import { defineSystem } from '../../engine/system';
import { isAtRest } from '../../entities/pegs/things';

export default defineSystem({
  name: 'shot',
  description: 'Ends the shot when its last ball has gone, and counts the balls that are left.',
  runsAtStart: true,
  provides: [Supply],
  emits: [ShotEnded],
  stats: {
    balls: { ...SUPPLY_STAT, label: 'Balls', value: (world) => world.get(Ammo).grey + world.get(Ammo).spooky },
  },
  cues: [{ on: PegRemoved, effect: 'burst' }],
  run(world, { emit }) {
    const [shot, supply, ammo] = [world.get(Shot), world.get(Supply), world.get(Ammo)];
    // Judged before the shot ends, so that the lit pegs of the last ball get their turn to fade.
    supply.isSpent = ammo.grey + ammo.spooky === 0 && isAtRest(world);
    if (shot.isInPlay && world.all(Ball).length + world.all(Fuse).length === 0) {
      shot.isInPlay = false;
      emit(ShotEnded, { hits: shot.hits });
    }
    supply.left = ammo.grey + ammo.spooky + Number(shot.isInPlay);
  },
});

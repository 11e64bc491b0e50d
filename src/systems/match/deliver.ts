import { Aiming, AttackDelivered, Attacks, Board, Seat } from '../../components/match';
import { defineSystem } from '../../engine/system';

export default defineSystem({
  name: 'deliver',
  description: 'Takes each attack to the seat that its sender aims at. Two that meet on the way cancel.',
  needs: [Aiming],
  emits: [AttackDelivered],
  run(world, { emit }) {
    const flying = world
      .get(Attacks)
      .sent.splice(0)
      .flatMap(({ from, lines }) => {
        const seat = world.all(Seat)[from];
        const cancels = world.store(Board).cancels[seat] === 1;
        return world.has(seat, Aiming) ? { from, to: world.store(Aiming).at[seat], lines, cancels } : [];
      });
    for (const attack of flying) {
      for (const other of flying.filter(({ from, to }) => attack.cancels && from === attack.to && to === attack.from)) {
        const spent = Math.min(attack.lines, other.lines);
        attack.lines -= spent;
        other.lines -= spent;
      }
    }
    for (const { to, lines } of flying) if (lines > 0) emit(AttackDelivered, { to, lines });
  },
});

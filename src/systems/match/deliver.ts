import { Aiming, AttackDelivered, Attacks, Board, defineSystem, Seat, targetOf } from 'cellfall';

export default defineSystem({
  name: 'deliver',
  description: 'Takes each attack to the seat that its sender aims at. Two that meet on the way cancel.',
  ofMatch: true,
  onlyOnEvents: true,
  after: ['handicap'],
  needs: [Aiming],
  emits: [AttackDelivered],
  run(world, { emit }) {
    const flying = world
      .get(Attacks)
      .sent.splice(0)
      .flatMap(({ from, lines }) => {
        const to = targetOf(world, from);
        return to === null ? [] : { from, to, lines };
      });
    for (const attack of flying.filter(({ from }) => world.store(Board).cancels[world.all(Seat)[from]])) {
      for (const other of flying.filter(({ from, to }) => from === attack.to && to === attack.from && from !== to)) {
        const spent = Math.min(attack.lines, other.lines);
        attack.lines -= spent;
        other.lines -= spent;
      }
    }
    for (const attack of flying) if (attack.lines > 0) emit(AttackDelivered, attack);
  },
});

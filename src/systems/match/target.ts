import { Aiming, AttackDelivered, Board, defineSystem, Picks, rivalsOf, Seat, TARGETINGS } from 'cellfall';

type BySeat = Partial<Record<number, number>>;

/** For each seat: whom it keeps aiming at, who has attacked it last, and the lines that it has been sent. */
const MEMORY: Record<'kept' | 'attacker' | 'taken', BySeat> = { kept: {}, attacker: {}, taken: {} };

export default defineSystem({
  name: 'target',
  description: 'Aims each seat at a rival who is still in.',
  ofMatch: true,
  runsAtStart: true,
  onlyOnEvents: true,
  after: ['teams'],
  params: { targeting: { default: 'next', choices: TARGETINGS, description: 'Which rival that is.' } },
  state: MEMORY,
  provides: [Aiming],
  mayRead: [AttackDelivered],
  run(world, { params: { targeting }, state: { kept, attacker, taken }, read, random }) {
    for (const { from, to, lines } of read(AttackDelivered)) {
      taken[to] = (taken[to] ?? 0) + lines;
      if (from !== undefined) attacker[to] = from;
      if (from !== undefined && targeting === 'random') kept[from] = -1;
    }
    const [seats, picks] = [world.all(Seat), world.get(Picks).sent.splice(0)];
    for (const [index, seat] of seats.entries()) {
      const rivals = rivalsOf(world, index);
      if (rivals.length === 0) {
        world.remove(seat, Aiming);
        continue;
      }
      const stillIn = (wanted?: number): number | undefined => rivals.find((rival) => rival === wanted);
      const most = (worth: (rival: number) => number): number =>
        rivals.reduce((best, rival) => (worth(rival) > worth(best) ? rival : best));
      const after = (rival: number): number => rivals[(rivals.indexOf(rival) + 1) % rivals.length];
      const follow = (at: number, { seat: picked }: (typeof picks)[0]): number =>
        picked === 'next' ? after(at) : (stillIn(picked) ?? at);
      const ways = {
        next: () => rivals[0],
        random: () => (kept[index] = stillIn(kept[index]) ?? rivals[random(rivals.length)]),
        even: () => most((rival) => -(taken[rival] ?? 0)),
        attacker: () => stillIn(attacker[index]) ?? rivals[0],
        danger: () => most((rival) => world.store(Board).height[seats[rival]]),
        chosen: () =>
          (kept[index] = picks.filter(({ from }) => from === index).reduce(follow, stillIn(kept[index]) ?? rivals[0])),
      };
      world.add(seat, Aiming, { at: ways[targeting]() });
    }
  },
});

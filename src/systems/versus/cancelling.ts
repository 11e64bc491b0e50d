import { Attack, AttackCancelled, AttackMade, AttackSent, defineSystem, Incoming } from 'cellfall';

export default defineSystem({
  name: 'cancelling',
  description: 'Spends an attack on the garbage that is coming in, oldest first, and sends the rest.',
  onlyOnEvents: true,
  params: { cancels: { default: true, description: 'Without this, all of an attack is sent.' } },
  reads: [AttackMade],
  emits: [AttackCancelled, AttackSent],
  cues: [
    { on: AttackCancelled, notes: 'G5 C5' },
    { on: AttackSent, notes: ({ lines }) => (lines < 4 ? 'C5 G5' : 'C5 G5 C6') },
  ],
  run(world, { params, read, emit }) {
    const { attacks } = world.get(Incoming);
    for (const { lines } of read(AttackMade)) {
      let left = lines;
      while (params.cancels && left > 0 && attacks.length > 0) {
        const spent = Math.min(left, attacks[0].lines);
        left -= spent;
        if ((attacks[0].lines -= spent) === 0) attacks.shift();
      }
      world.get(Attack).sent += left;
      if (left < lines) emit(AttackCancelled, { lines: lines - left });
      if (left > 0) emit(AttackSent, { lines: left });
    }
  },
});

import { Aiming, defineSystem, ItemDelivered, Items, targetOf } from 'cellfall';

export default defineSystem({
  name: 'pass-items',
  description: 'Takes each item to the seat that its sender aims at.',
  ofMatch: true,
  onlyOnEvents: true,
  needs: [Aiming],
  emits: [ItemDelivered],
  run(world, { emit }) {
    for (const sent of world.get(Items).sent.splice(0)) {
      const to = targetOf(world, sent.from);
      if (to !== null) emit(ItemDelivered, { ...sent, to });
    }
  },
});

import { defineSystem, ITEM_ACTION, ItemReceived } from 'cellfall';

export default defineSystem({
  name: 'incoming-items',
  description: 'Takes the items that other boards have sent, for the systems that read them.',
  onlyOnEvents: true,
  actions: [ITEM_ACTION],
  emits: [ItemReceived],
  run(_world, { takeInput, emit }) {
    for (let input; (input = takeInput());)
      if (input.data) emit(ItemReceived, JSON.parse(input.data) as { item: string; from: number });
  },
});

import {
  cellsOf,
  defineComponent,
  defineSystem,
  ItemSent,
  LinesCleared,
  Marked,
  ownPieces,
  PieceLocked,
  PieceSpawned,
} from 'cellfall';

/** Each is the tag of the cells that hold it. */
const ITEMS = [
  { item: 'flip', component: defineComponent('FlipItem'), pattern: 'cross' },
  { item: 'hide', component: defineComponent('HideItem'), pattern: 'ring' },
  { item: 'shake', component: defineComponent('ShakeItem'), pattern: 'bolt' },
] as const;

export default defineSystem({
  name: 'item-cells',
  description: 'Puts an item in one cell of every few pieces. When its row clears, the item goes to your target.',
  onlyOnEvents: true,
  params: {
    itemEvery: { default: 12, min: 2, max: 100, unit: 'pieces', description: 'How often one comes.' },
    itemMs: { default: 5000, min: 500, max: 30_000, unit: 'ms', description: 'How long it works.' },
  },
  /** `kind` is that of the next item. It is drawn once, so that a hold can't change it. */
  state: { locked: 0, kind: -1 },
  reads: [LinesCleared],
  mayRead: [PieceLocked, PieceSpawned],
  emits: [ItemSent],
  looks: ITEMS.map(({ component, pattern }) => ({ component, pattern, color: '#f4f1ff', glows: true })),
  cues: [{ on: ItemSent, text: 'Item sent', notes: 'E5 B5 E6' }],
  run(world, { params, state, read, emit, random }) {
    const cleared = read(LinesCleared).flatMap(({ marked }) => marked.flatMap(({ components }) => components));
    for (const { item, component } of ITEMS) {
      const count = cleared.filter((name) => name === component.name).length;
      if (count > 0) emit(ItemSent, { item, data: { ms: count * params.itemMs } });
    }

    if (read(PieceLocked).length > 0) state.kind = ++state.locked % params.itemEvery === 0 ? random(ITEMS.length) : -1;
    if (state.kind < 0 || read(PieceSpawned).length === 0) return;
    for (const piece of ownPieces(world))
      for (const tag of [ITEMS[state.kind].component, Marked]) world.add(cellsOf(world, piece)[0], tag);
  },
});

import { defineComponent, defineEvent, defineSystem, Locked, PieceLocked, Position, removeCell, UP } from 'cellfall';

const Cracked = defineComponent('Cracked');
const Crumbled = defineEvent<{ x: number; y: number }>('Crumbled');

export default defineSystem({
  name: 'crumble',
  description: 'Takes a random cell out of the stack every few pieces.',
  params: { crumbleEvery: { default: 3, min: 1, max: 20, unit: 'pieces' } },
  state: { pieces: 0 },
  after: ['line-clear'],
  reads: [PieceLocked],
  onlyOnEvents: true,
  stats: {
    strain: {
      label: { en: 'Strain', fi: 'Rasitus' },
      value: (_world, { state }) => state.pieces,
      max: (_world, { params }) => params.crumbleEvery,
    },
  },
  actions: ['shake'],
  keys: { shake: { label: 'Shake', key: 'KeyB' } },
  looks: [{ component: Cracked, color: '#c9a27e', pattern: 'crack' }],
  emits: [Crumbled],
  cues: [{ on: Crumbled, text: 'Crumble!', notes: 'E4 C4 A3', effect: 'burst' }],
  run(world, { params, state, read, random, takeInput, emit }) {
    state.pieces += read(PieceLocked).length;
    for (let input = takeInput(); input; input = takeInput()) {
      if (input.value !== UP && state.pieces > 0) state.pieces = params.crumbleEvery;
    }
    if (state.pieces < params.crumbleEvery) return;
    state.pieces = 0;
    const { x, y } = world.store(Position);
    for (const cell of world.all(Cracked)) {
      emit(Crumbled, { x: x[cell], y: y[cell] });
      removeCell(world, cell);
    }
    const cells = world.all(Locked);
    if (cells.length > 0) world.add(cells[random(cells.length)], Cracked);
  },
});

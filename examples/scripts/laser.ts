import {
  cellAt,
  CellsDestroyed,
  defineSystem,
  LinesCleared,
  Piece,
  poseOf,
  removeCell,
  squaresOfPose,
  UP,
} from 'cellfall';

const SHOT = 3; // The lines that one costs.

export default defineSystem({
  name: 'laser',
  description: 'Clears charge a laser. Press V, and it burns away all that is under the piece.',
  onlyOnEvents: true,
  state: { charge: SHOT },
  actions: ['fire'],
  keys: { fire: { label: 'Laser', key: 'KeyV' } },
  reads: [LinesCleared],
  emits: [CellsDestroyed],
  stats: { laser: { label: 'Laser', max: SHOT, value: (_world, { state }) => state.charge } },
  cues: [{ on: CellsDestroyed, text: 'Zap!', sound: 'boom', effect: 'blast' }],
  run(world, { state, read, emit, takeInput }) {
    for (const { rows } of read(LinesCleared)) state.charge = Math.min(state.charge + rows.length, SHOT);
    const input = takeInput();
    const piece = world.all(Piece).at(0);
    if (!input || input.value === UP || state.charge < SHOT || piece === undefined) return;

    const squares = [];
    for (const { x, y: top } of squaresOfPose(world, poseOf(world, piece))) {
      for (let y = 0; y < top; y++) {
        const cell = cellAt(world, x, y);
        if (cell === null) continue;
        removeCell(world, cell);
        squares.push({ x, y });
      }
    }
    state.charge = 0;
    emit(CellsDestroyed, { squares });
  },
});

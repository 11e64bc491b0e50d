import {
  defineSystem,
  isResting,
  MASTER_RATE,
  MOVE_CUE,
  ownPieces,
  PieceMoved,
  PieceSteered,
  shiftDirection,
  takePress,
  tryShift,
} from 'cellfall';

const CHARGE_FRAMES = 14;

export default defineSystem({
  name: 'master-shift',
  description: 'Shifts on a press, and from 14 frames later on every frame. A key charges between pieces too.',
  perPlayer: true,
  standsInFor: 'auto-repeat',
  framesPerSecond: MASTER_RATE,
  state: { direction: 0, charge: 0 },
  actions: ['left', 'right'],
  takesOver: true,
  emits: [PieceSteered, PieceMoved],
  cues: [MOVE_CUE],
  run(world, { state, takeInput, emit }) {
    const press = takePress(world, takeInput);
    const direction = shiftDirection(world, press);
    state.charge = !press && direction === state.direction ? Math.min(state.charge + 1, CHARGE_FRAMES) : 0;
    state.direction = direction ?? 0;
    if (!direction || (!press && state.charge < CHARGE_FRAMES)) return;

    for (const piece of ownPieces(world).slice(0, 1)) {
      const fromGround = isResting(world, piece);
      if (press) emit(PieceSteered, { isHalfTurn: false });
      if (tryShift(world, piece, direction)) emit(PieceMoved, { by: 'shift', fromGround, rose: false });
    }
  },
});

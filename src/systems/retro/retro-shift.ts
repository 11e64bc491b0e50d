import {
  defineSystem,
  isHeld,
  isResting,
  MOVE_CUE,
  ownPieces,
  PieceMoved,
  PieceSteered,
  RETRO_RATE,
  shiftDirection,
  takePress,
  tryShift,
} from 'cellfall';

const FULL_CHARGE = 16;
const REPEAT_FRAMES = 6;

export default defineSystem({
  name: 'retro-shift',
  description:
    'Shifts on a press, 16 frames later, and then every 6. A blocked shift keeps a full charge for the next piece.',
  perPlayer: true,
  standsInFor: 'auto-repeat',
  framesPerSecond: RETRO_RATE,
  state: { charge: 0 },
  actions: ['left', 'right'],
  takesOver: true,
  emits: [PieceSteered, PieceMoved],
  cues: [MOVE_CUE],
  run(world, { state, takeInput, emit }) {
    const press = takePress(world, takeInput);
    const direction = shiftDirection(world, press);
    const piece = ownPieces(world).at(0);
    // The charge then stands still. Nor does a release empty it.
    if (!direction || piece === undefined || isHeld(world, 'soft-drop')) return;
    if (!press && ++state.charge < FULL_CHARGE) return;

    state.charge = press ? 0 : FULL_CHARGE - REPEAT_FRAMES;
    if (press) emit(PieceSteered, { isHalfTurn: false });
    const fromGround = isResting(world, piece);
    if (tryShift(world, piece, direction)) emit(PieceMoved, { by: 'shift', fromGround, rose: false });
    else state.charge = FULL_CHARGE;
  },
});

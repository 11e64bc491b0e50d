import { PieceMoved, PieceSteered } from '../../components/events';
import { MOVE_CUE } from '../../components/events.cues';
import { Piece } from '../../components/piece';
import { defineSystem } from '../../engine/system';
import { isResting, tryShift } from '../../entities/movement';
import { shiftDirection, takePress } from '../../entities/presses';
import { MASTER_RATE } from '../../geometry/tables/master';

const CHARGE_FRAMES = 14;

export default defineSystem({
  name: 'master-shift',
  description: 'Shifts on a press, and from 14 frames later on every frame. A key charges between pieces too.',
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

    for (const piece of world.all(Piece)) {
      const fromGround = isResting(world, piece);
      if (press) emit(PieceSteered, { isHalfTurn: false });
      if (tryShift(world, piece, direction)) emit(PieceMoved, { by: 'shift', fromGround, rose: false });
    }
  },
});

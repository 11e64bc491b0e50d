import {
  defineSystem,
  FRAME_RATE,
  isResting,
  MOVE_CUE,
  ownPieces,
  PieceMoved,
  PieceSteered,
  poseOf,
  takePress,
  tryTurn,
} from 'cellfall';

export default defineSystem({
  name: 'frame-turn',
  description: 'Turns the piece on the frame after a press. A press while there is no piece is lost.',
  perPlayer: true,
  params: { turnRate: { ...FRAME_RATE, description: 'Its frames a second.' } },
  framesPerSecond: (params) => params.turnRate,
  actions: ['rotate-cw', 'rotate-ccw'],
  takesOver: true,
  emits: [PieceSteered, PieceMoved],
  cues: [MOVE_CUE],
  run(world, { takeInput, emit }) {
    const press = takePress(world, takeInput);
    for (const piece of press ? ownPieces(world).slice(0, 1) : []) {
      const [fromGround, { y }] = [isResting(world, piece), poseOf(world, piece)];
      emit(PieceSteered, { isHalfTurn: false });
      if (tryTurn(world, piece, press === 'rotate-cw' ? 1 : 3))
        emit(PieceMoved, { by: 'turn', fromGround, rose: poseOf(world, piece).y > y });
    }
  },
});

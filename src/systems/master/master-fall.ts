import {
  defineSystem,
  Dropped,
  HELD_SOFT_DROP,
  Hover,
  isHeld,
  isResting,
  MASTER_RATE,
  ownPieces,
  partsPerFrame,
  PieceSpawned,
  Progress,
  ROW_PARTS,
  SoftDropped,
  takePress,
  tryFall,
} from 'cellfall';

export default defineSystem({
  name: 'master-fall',
  description: 'Pulls the piece down by up to 20 rows a frame. Soft drop is a row a frame, and locks it on the ground.',
  perPlayer: true,
  standsInFor: 'gravity',
  framesPerSecond: MASTER_RATE,
  /** How far the piece has come towards its next row. */
  state: { parts: 0 },
  actions: ['soft-drop'],
  keys: { 'soft-drop': HELD_SOFT_DROP },
  takesOver: true,
  mayRead: [PieceSpawned],
  emits: [SoftDropped],
  run(world, { state, read, takeInput, emit }) {
    if (read(PieceSpawned).length > 0) state.parts = 0;
    const isSoft = takePress(world, takeInput) !== undefined || isHeld(world, 'soft-drop');
    const pull = world.clock.timeMs < world.get(Hover).untilMs ? 0 : partsPerFrame(world.get(Progress).level);

    const pieces = ownPieces(world);
    if (pieces.length === 0) return;
    state.parts += isSoft ? Math.max(pull, ROW_PARTS) : pull;
    for (const piece of pieces) {
      let rows = 0;
      while ((rows + 1) * ROW_PARTS <= state.parts && tryFall(world, piece)) rows++;
      if (isSoft && rows > 0) emit(SoftDropped, { rows });
      if (isSoft && isResting(world, piece)) world.add(piece, Dropped);
    }
    state.parts = pieces.every((piece) => isResting(world, piece)) ? 0 : state.parts % ROW_PARTS;
  },
});

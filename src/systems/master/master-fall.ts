import {
  defineSystem,
  Dropped,
  HELD_SOFT_DROP,
  Hover,
  isHeld,
  isResting,
  MASTER_RATE,
  partsPerFrame,
  Piece,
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

    for (const piece of world.all(Piece)) {
      let rows = 0;
      state.parts += isSoft ? Math.max(pull, ROW_PARTS) : pull;
      for (; state.parts >= ROW_PARTS && tryFall(world, piece); rows++) state.parts -= ROW_PARTS;
      if (isSoft && rows > 0) emit(SoftDropped, { rows });
      if (!isResting(world, piece)) continue;
      state.parts = 0;
      if (isSoft) world.add(piece, Dropped);
    }
  },
});

import {
  defineSystem,
  Dropped,
  frameAt,
  framesPerRow,
  Grounded,
  HELD_SOFT_DROP,
  Hover,
  isHeld,
  isResting,
  ownPieces,
  PieceSpawned,
  Progress,
  RETRO_RATE,
  shiftDirection,
  SoftDropped,
  takePress,
  tryFall,
} from 'cellfall';

/** How long the game's first piece waits, unless soft drop is pressed. */
const FIRST_WAIT_FRAMES = 96;

/** `frames` are those since the last row. The others are those of the present hold of soft drop. */
const NEW_PIECE = { frames: 0, softFrames: 0, softRows: 0 };

export default defineSystem({
  name: 'retro-fall',
  description:
    'Drops the piece a row every so many frames, or every 2 under soft drop. When that is blocked, it locks.',
  perPlayer: true,
  standsInFor: 'gravity',
  framesPerSecond: RETRO_RATE,
  state: { ...NEW_PIECE, hasBegun: false },
  actions: ['soft-drop'],
  keys: { 'soft-drop': HELD_SOFT_DROP },
  takesOver: true,
  provides: [Grounded],
  mayRead: [PieceSpawned],
  emits: [SoftDropped],
  run(world, { state, read, takeInput, emit }) {
    if (read(PieceSpawned).length > 0) Object.assign(state, NEW_PIECE);
    const isPressed = takePress(world, takeInput) !== undefined;
    const pieces = ownPieces(world);
    const now = world.clock.timeMs;
    state.hasBegun ||= isPressed || pieces.length === 0 || frameAt(now, RETRO_RATE) > FIRST_WAIT_FRAMES;
    state.frames++;
    if (pieces.length === 0 || !state.hasBegun) return;

    // Soft drop takes a new press for each piece, and ends when a sideways key goes down.
    const isSoft = (isPressed || (state.softFrames > 0 && isHeld(world, 'soft-drop'))) && !shiftDirection(world);
    if (!isSoft || isPressed) state.softFrames = state.softRows = 0;
    const isSoftStep = isSoft && ++state.softFrames >= 3 && state.softFrames % 2 === 1;
    const isPulled = state.frames >= framesPerRow(world.get(Progress).level) && now >= world.get(Hover).untilMs;
    if (!isSoftStep && !isPulled) return;

    state.frames = 0;
    for (const piece of pieces) {
      if (tryFall(world, piece)) {
        if (isSoftStep) state.softRows++;
      } else if (isResting(world, piece)) {
        if (state.softRows > 0) emit(SoftDropped, { rows: state.softRows });
        world.add(piece, Dropped);
      }
    }
  },
});

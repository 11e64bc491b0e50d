import {
  defineSystem,
  DOWN,
  Dropped,
  dropToRest,
  Handling,
  HardDropped,
  HeldKeys,
  isResting,
  MOVE_CUE,
  ownPieces,
  PieceMoved,
  PieceSteered,
  poseOf,
  STEERING_KEYS,
  tryShift,
  tryTurn,
  UP,
  type Entity,
  type Input,
  type QuarterTurns,
  type SystemContext,
  type World,
} from 'cellfall';

type Emit = SystemContext['emit'];

export default defineSystem({
  name: 'input',
  description: "Applies the player's shifts, turns and drops to the falling piece, in the order pressed.",
  perPlayer: true,
  onlyOnEvents: true,
  params: {
    drops: { default: 'both', choices: ['both', 'hard', 'soft'], description: 'Which ways of dropping work.' },
    halfTurns: { default: false, description: 'Whether a piece can turn by 180° at once.' },
    shiftSquares: { default: 1, min: 1, max: 16, unit: 'cells', description: 'How far a shift takes it.' },
  },
  actions: Object.keys(STEERING_KEYS),
  keys: STEERING_KEYS,
  ignores: ({ drops, halfTurns }) => [
    ...(halfTurns ? [] : ['rotate-180']),
    ...{ both: [], hard: ['soft-drop'], soft: ['hard-drop'] }[drops],
  ],
  delaysInputs: true,
  emits: [PieceSteered, PieceMoved, HardDropped],
  cues: [MOVE_CUE, { on: HardDropped, sound: 'slam', effect: 'trail' }],
  run(world, { params, takeInput, emit }) {
    // With no piece in play, or once it is dropped, the remaining inputs wait for the next one.
    const piece = ownPieces(world).at(0);
    if (piece === undefined) return;
    for (let input; !world.has(piece, Dropped) && (input = takeInput());) {
      const { action, value } = input;
      if (action === 'left' || action === 'right') shift(world, piece, input, params.shiftSquares, emit);
      if (action === 'soft-drop' && params.drops !== 'hard') softDrop(world.get(HeldKeys), input);
      if (value === UP || (action === 'rotate-180' && !params.halfTurns)) continue;
      // A key that was down already, or a finger that drags on, is no new press.
      if (value === DOWN && action !== 'soft-drop' && action !== 'hard-drop')
        emit(PieceSteered, { isHalfTurn: action === 'rotate-180' });
      if (action === 'rotate-cw') turn(world, piece, 1, emit);
      if (action === 'rotate-ccw') turn(world, piece, 3, emit);
      if (action === 'rotate-180') turn(world, piece, 2, emit);
      if (action === 'hard-drop' && params.drops !== 'soft') hardDrop(world, piece, emit);
    }
  },
});

function shift(world: World, piece: Entity, { action, timeMs, value }: Input, squares: number, emit: Emit): void {
  const direction = action === 'left' ? -1 : 1;
  const { dasMs, oppositeKey } = world.get(Handling);
  const held = world.get(HeldKeys);
  const wasRepeating = held.shifts.at(0)?.direction === direction;
  held.shifts = held.shifts.filter((key) => key.direction !== direction);

  if (value === UP) {
    const opposite = held.shifts.at(0);
    if (opposite && wasRepeating && oppositeKey === 'recharge') opposite.repeatAtMs = timeMs + dasMs;
    return;
  }
  // The delay counts from when the key went down, so it charges through a countdown or a wait for the piece.
  held.shifts = [{ direction, repeatAtMs: timeMs - (value - DOWN) + dasMs, squares }, ...held.shifts];
  const fromGround = isResting(world, piece);
  if (tryShift(world, piece, direction, squares)) emit(PieceMoved, { by: 'shift', fromGround, rose: false });
}

function turn(world: World, piece: Entity, quarterTurns: QuarterTurns, emit: Emit): void {
  const fromGround = isResting(world, piece);
  const { y } = poseOf(world, piece);
  if (!tryTurn(world, piece, quarterTurns)) return;
  emit(PieceMoved, { by: 'turn', fromGround, rose: poseOf(world, piece).y > y });
}

function softDrop(held: HeldKeys, { value }: Input): void {
  held.softDrop = value !== UP;
  if (held.softDrop) held.softDropPresses++;
}

function hardDrop(world: World, piece: Entity, emit: Emit): void {
  const rows = dropToRest(world, piece);
  // On another falling piece, it stays its player's to steer.
  if (isResting(world, piece)) world.add(piece, Dropped);
  emit(HardDropped, { pose: poseOf(world, piece), rows });
}
